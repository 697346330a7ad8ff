package pigpipe.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import pigpipe.error.Failure;

/** Runs the programs that a script's sh command names. */
public final class Programs {
  private Programs() {}

  /** Runs a program and its arguments, which no shell reads, with nothing on its stdin. */
  public static void run(List<String> words, OutputStream out) {
    var builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    CallerLocale.restore(builder.environment());
    try {
      Process process = builder.start();
      try {
        process.getOutputStream().close();
        process.getInputStream().transferTo(out);
        int status = process.onExit().join().exitValue();
        if (status != 0) {
          throw Failure.run(words.get(0) + " failed with exit status " + status);
        }
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw Failure.io("run " + words.get(0), e);
    }
  }
}
