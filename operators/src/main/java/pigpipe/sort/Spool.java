package pigpipe.sort;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import pigpipe.codec.Lossless;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.engine.Block;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.type.Schema;

/** Rows kept in order to be read again, in the lossless form. */
public final class Spool {
  private final Schema schema;
  private final BlockStore pages;
  private final List<Long> firstRows = new ArrayList<>();
  private long size;

  public Spool(Schema schema, Settings settings) {
    this.schema = schema;
    this.pages = new BlockStore(settings);
  }

  /** Adds rows on any thread; they take their place in the worker's turn. */
  public void add(Batch rows, Worker worker) {
    Block lines = encode(rows);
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
    var next = new AtomicInteger();
    return worker -> {
      int page = next.getAndIncrement();
      return page >= pages.count() ? null : sink -> sink.accept(read(page));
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
            int found = Collections.binarySearch(firstRows, next);
            int page = found >= 0 ? found : -found - 2;
            Batch rows = read(page);
            int start = (int) (next - firstRows.get(page));
            int end = (int) Math.min(rows.size(), to - firstRows.get(page));
            next += end - start;
            return rows.keep(Rows.range(start, end));
          }
        };
  }

  private Block encode(Batch rows) {
    return Block.of(Lossless.encode(rows, schema));
  }

  private void add(Block lines, int count) {
    if (count > 0) {
      pages.add(lines);
      firstRows.add(size);
      size += count;
    }
  }

  private Batch read(int page) {
    return Lossless.decode(pages.get(page).fields(), schema);
  }
}
