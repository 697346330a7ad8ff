package pigpipe.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.expr.Call;
import pigpipe.expr.Expr;
import pigpipe.io.InputFiles;

/** A kernel that reads files of its own. On a cluster they are copied to each task's folder. */
public record FileKernel(List<String> files, Call.Kernel kernel) implements Call.Kernel {
  @Override
  public Vector apply(Batch arguments, Context context) {
    return kernel.apply(arguments, context);
  }

  /** The files and folders that the calls in an expression read. */
  public static List<String> filesOf(Expr expr) {
    var files = new ArrayList<String>();
    if (expr instanceof Call call && call.kernel() instanceof FileKernel reader) {
      files.addAll(reader.files);
    }
    for (Expr child : expr.children()) {
      files.addAll(filesOf(child));
    }
    for (Expr child : expr.inner()) {
      files.addAll(filesOf(child));
    }
    return files;
  }

  /** The name of the link to a file in a task's folder. */
  public static String linkName(String file) {
    return "read-" + UUID.nameUUIDFromBytes(file.getBytes(UTF_8));
  }

  /** The lines of a file, or of all the files in a folder. */
  public static List<String> lines(String file) {
    var lines = new ArrayList<String>();
    for (Path part :
        InputFiles.expand(Files.exists(Path.of(linkName(file))) ? linkName(file) : file)) {
      try {
        lines.addAll(new String(Files.readAllBytes(part), UTF_8).lines().toList());
      } catch (IOException e) {
        throw Failure.io("read " + part, e);
      }
    }
    return lines;
  }
}
