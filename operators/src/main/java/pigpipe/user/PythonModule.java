package pigpipe.user;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.type.Type;

/** A Python file that has been run, and whose functions can be called. */
public interface PythonModule {
  /** The Python code that loads a file and describes it, for both kinds of Python. */
  static String support() {
    return PythonProcess.source("support.py");
  }

  /**
   * Calls a function on each row, or throws a {@link UserError}.
   *
   * @param result what the values are declared to be, which tells a list from a tuple
   */
  List<@Nullable Object> call(String function, Batch arguments, Type result);

  void close();

  /** Runs Python files, or throws a {@link UserError}. */
  interface Engine {
    PythonModule open(Path file);
  }
}
