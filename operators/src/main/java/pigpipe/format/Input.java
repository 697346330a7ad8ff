package pigpipe.format;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.io.Compression;

/**
 * One file or stream to read.
 *
 * @param name what messages call it
 * @param file null for stdin
 * @param startsFile false when Hadoop has cut the file and this is a later piece
 */
public record Input(String name, @Nullable Path file, boolean startsFile, Opener opener) {
  /** What a stream is taken to weigh: more than any file, and safe to add up. */
  public static final long UNKNOWN_SIZE = 1L << 48;

  private static final int USUAL_COMPRESSION = 4;

  /** Opens an input's bytes, unpacked. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  public static Input of(Path file) {
    String name = file.toString();
    // Unlike a channel's stream, this one can tell how much a pipe has ready.
    return new Input(name, file, true, () -> Compression.of(name).open(new FileInputStream(name)));
  }

  public InputStream open() {
    try {
      return opener.open();
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
  }

  /** Whether any part can be read without those before it. Files under /proc claim to be empty. */
  public boolean isSeekable() {
    return file != null
        && Compression.of(name) == Compression.NONE
        && Files.isRegularFile(file)
        && file.toFile().length() > 0;
  }

  /** Roughly how many bytes it holds, unpacked. */
  public long size() {
    if (file == null || !Files.isRegularFile(file)) {
      return UNKNOWN_SIZE;
    }
    return file.toFile().length()
        * (Compression.of(name) == Compression.NONE ? 1 : USUAL_COMPRESSION);
  }
}
