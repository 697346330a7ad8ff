package pigpipe.sort;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Lossless;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Rows;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.text.Lines;
import pigpipe.type.Schema;

/** Rows kept in order to be read again, in the lossless form: a few in memory, the rest on disk. */
public final class Spool {
  private static final int MAX_IN_MEMORY = 4 << 20;

  private final Schema schema;
  private final Settings settings;
  private final List<Page> pages = new ArrayList<>();
  private @Nullable TempFile file;
  private long bytes;
  private long size;

  /** One batch: in {@code data}, or else at {@code offset} in the file. */
  private record Page(long firstRow, byte @Nullable [] data, long offset, int length) {}

  public Spool(Schema schema, Settings settings) {
    this.schema = schema;
    this.settings = settings;
  }

  /** Adds rows on any thread; they take their place in the worker's turn. */
  public void add(Batch rows, Worker worker) {
    ByteBuilder lines = encode(rows);
    int count = rows.size();
    worker.inOrder(() -> add(lines, count));
  }

  public void add(Batch rows) {
    add(encode(rows), rows.size());
  }

  public long size() {
    return size;
  }

  /** All the rows, for the threads of a pass. */
  public Source source() {
    Iterator<Page> remaining = pages.iterator();
    return worker -> {
      Page page = remaining.hasNext() ? remaining.next() : null;
      return page == null ? null : sink -> sink.accept(read(page));
    };
  }

  /** The rows from one number up to another. */
  public Iterable<Batch> rows(long from, long to) {
    return () ->
        new Iterator<>() {
          private long next = from;

          @Override
          public boolean hasNext() {
            return next < to;
          }

          @Override
          public Batch next() {
            Page page = pageOf(next);
            Batch rows = read(page);
            int start = (int) (next - page.firstRow());
            int end = (int) Math.min(rows.size(), to - page.firstRow());
            next += end - start;
            return rows.keep(Rows.range(start, end));
          }
        };
  }

  private ByteBuilder encode(Batch rows) {
    var lines = new ByteBuilder(0);
    Lines.write(Lossless.encode(rows, schema), '\t', '\n', lines);
    return lines;
  }

  private void add(ByteBuilder lines, int count) {
    if (count == 0) {
      return;
    }
    bytes += lines.length();
    if (bytes <= Math.min(MAX_IN_MEMORY, settings.memory() / 16)) {
      pages.add(new Page(size, lines.data(), 0, lines.length()));
    } else {
      file = file == null ? new TempFile(settings.temp()) : file;
      long offset = file.allocate(lines.length());
      file.write(offset, lines.data(), lines.length());
      pages.add(new Page(size, null, offset, lines.length()));
    }
    size += count;
  }

  private Page pageOf(long row) {
    int found =
        Collections.binarySearch(
            pages, new Page(row, null, 0, 0), Comparator.comparingLong(Page::firstRow));
    return pages.get(found >= 0 ? found : -found - 2);
  }

  private Batch read(Page page) {
    byte[] data = page.data();
    if (data == null) {
      var lines = new ByteBuilder(page.length());
      Objects.requireNonNull(file).read(page.offset(), page.length(), lines);
      data = lines.data();
    }
    return Lossless.decode(Groups.newIndex().scan(data, 0, page.length()), schema);
  }
}
