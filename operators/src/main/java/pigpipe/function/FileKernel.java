package pigpipe.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.expr.Call;
import pigpipe.io.InputFiles;
import pigpipe.io.Shipped;

/** A kernel that reads files of its own. On a cluster they are copied to each task's folder. */
public record FileKernel(List<String> files, Call.Kernel kernel) implements Call.Kernel {
  @Override
  public Vector apply(Batch arguments, Context context) {
    return kernel.apply(arguments, context);
  }

  /** The lines of a file, or of all the files in a folder. */
  public static List<String> lines(String file) {
    var lines = new ArrayList<String>();
    for (Path part : InputFiles.expand(Shipped.cached(file))) {
      try {
        lines.addAll(new String(Files.readAllBytes(part), UTF_8).lines().toList());
      } catch (IOException e) {
        throw Failure.io("read " + part, e);
      }
    }
    return lines;
  }
}
