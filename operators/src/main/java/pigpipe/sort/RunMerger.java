package pigpipe.sort;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;

/** Merges the sorted runs of a spill file into one stream of lines. */
final class RunMerger extends InputStream {
  private static final int MIN_BUFFER = 4 << 10;

  private final TempFile file;
  private final int bufferSize;
  private final PriorityQueue<Cursor> heads = new PriorityQueue<>(RunMerger::compare);
  private final ByteBuilder merged = new ByteBuilder(Block.SIZE);
  private int served;

  /** Where one run lies in the file. */
  record Extent(long offset, long length) {}

  RunMerger(TempFile file, List<Extent> runs, long memory) {
    this.file = file;
    this.bufferSize = (int) Math.max(MIN_BUFFER, Math.min(Block.SIZE, memory / runs.size()));
    for (Extent run : runs) {
      var cursor = new Cursor(run);
      if (cursor.advance()) {
        heads.add(cursor);
      }
    }
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    if (served == merged.length()) {
      mergeBlock();
    }
    int count = Math.min(length, merged.length() - served);
    System.arraycopy(merged.data(), served, target, offset, count);
    served += count;
    return merged.length() == 0 ? -1 : count;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public void close() {
    file.close();
  }

  private void mergeBlock() {
    served = 0;
    merged.setLength(0);
    while (merged.length() < Block.SIZE / 2 && !heads.isEmpty()) {
      Cursor least = heads.remove();
      merged.add(least.buffer.data(), least.start, least.end + 1);
      if (least.advance()) {
        heads.add(least);
      }
    }
  }

  private static int compare(Cursor a, Cursor b) {
    return Arrays.compareUnsigned(a.buffer.data(), a.start, a.end, b.buffer.data(), b.start, b.end);
  }

  private final class Cursor {
    private final ByteBuilder buffer = new ByteBuilder(bufferSize);
    private long offset;
    private long unread;
    private int start;
    private int end = -1;

    Cursor(Extent run) {
      offset = run.offset();
      unread = run.length();
    }

    boolean advance() {
      start = end + 1;
      end = Words.indexOf(buffer.data(), start, buffer.length(), (byte) '\n');
      while (end == buffer.length() && unread > 0) {
        int kept = buffer.length() - start;
        System.arraycopy(buffer.data(), start, buffer.data(), 0, kept);
        buffer.setLength(kept);
        start = 0;
        // A long line doubles the read, so that it is not moved again and again.
        int count = (int) Math.min(unread, Math.max(bufferSize - kept, kept));
        file.read(offset, count, buffer);
        offset += count;
        unread -= count;
        end = Words.indexOf(buffer.data(), kept, buffer.length(), (byte) '\n');
      }
      return end < buffer.length();
    }
  }
}
