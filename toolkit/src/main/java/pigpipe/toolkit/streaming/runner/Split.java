package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.error.Failure;
import pigpipe.io.Compression;

/** The part of an input file that one mapper reads: the lines that begin after start, up to end. */
record Split(Path file, long start, long length, boolean isLast) {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  /** Sends each line as a value. Its key is its offset in the file, if keys are wanted. */
  long read(byte[] delimiter, boolean withKeys, PairSink sink) throws IOException {
    ByteBuilder digits = new ByteBuilder(20);
    Slice key = new Slice();
    long count = 0;
    try (InputStream in = open()) {
      LineReader lines = new LineReader(in, delimiter);
      if (start > 0) {
        next(lines);
      }
      for (long at = lines.position(); isLast || at <= length; at = lines.position()) {
        Slice line = next(lines);
        if (line == null || (start + at == 0 && dropMark(line) && lines.position() == 3)) {
          break;
        }
        if (withKeys) {
          digits.setLength(0);
          key.set(digits.add(Long.toString(start + at)));
        }
        sink.accept(key, line);
        count++;
      }
    }
    return count;
  }

  private static boolean dropMark(Slice line) {
    boolean marked = line.length() >= 3 && line.find(BYTE_ORDER_MARK, line.start) == line.start;
    line.start += marked ? BYTE_ORDER_MARK.length : 0;
    return marked;
  }

  private InputStream open() {
    InputStream in = null;
    try {
      in = Files.newInputStream(file);
      in.skipNBytes(start);
      return Compression.of(file.toString()).open(in);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw Failure.io("read " + file, e);
    }
  }

  private @Nullable Slice next(LineReader lines) {
    try {
      return lines.next();
    } catch (IOException e) {
      throw Failure.io("read " + file, e);
    }
  }

  @Override
  public String toString() {
    return start == 0 && isLast ? file.toString() : file + " from byte " + start;
  }
}
