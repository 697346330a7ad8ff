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
 * @param location its path, or what else stands for it
 * @param file null for stdin
 * @param start where Hadoop has cut the file, if this is a later piece; otherwise 0
 */
public record Input(String location, @Nullable Path file, long start, Opener opener) {
  /** What a stream is taken to weigh: more than any file, and safe to add up. */
  public static final long UNKNOWN_SIZE = 1L << 48;

  private static final int USUAL_COMPRESSION = 4;

  /** Opens an input's bytes, unpacked. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  public static Input of(Path file) {
    return of(file.toString(), file);
  }

  /** A file that goes by another name, which also says how it is packed. */
  public static Input of(String name, Path file) {
    // Unlike a channel's stream, this one can tell how much a pipe has ready.
    return new Input(
        name, file, 0, () -> Compression.of(name).open(new FileInputStream(file.toFile())));
  }

  /** What messages call it. */
  public String name() {
    return startsFile() ? location : location + " from byte " + start;
  }

  public boolean startsFile() {
    return start == 0;
  }

  /** The same input, with its bytes taken from elsewhere. */
  public Input readBy(Opener other) {
    return new Input(location, null, start, other);
  }

  public InputStream open() {
    try {
      return opener.open();
    } catch (IOException e) {
      throw Failure.io("read " + name(), e);
    }
  }

  /** Whether any part can be read without those before it. Files under /proc claim to be empty. */
  public boolean isSeekable() {
    return file != null
        && Compression.of(location) == Compression.NONE
        && Files.isRegularFile(file)
        && file.toFile().length() > 0;
  }

  /** Roughly how many bytes it holds, unpacked. */
  public long size() {
    if (file == null || !Files.isRegularFile(file)) {
      return UNKNOWN_SIZE;
    }
    return file.toFile().length()
        * (Compression.of(location) == Compression.NONE ? 1 : USUAL_COMPRESSION);
  }
}
