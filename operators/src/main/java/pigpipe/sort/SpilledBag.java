package pigpipe.sort;

import java.util.Iterator;
import java.util.List;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.type.Schema;

/** A bag that is a range of a spool's rows. The file closes when no bag refers to it any more. */
final class SpilledBag extends Bag {
  private final Spool spool;
  private final long first;
  private final long size;

  SpilledBag(Spool spool, long first, long size) {
    this.spool = spool;
    this.first = first;
    this.size = size;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public Iterable<Batch> batches(Schema schema) {
    return spool.rows(first, first + size);
  }

  @Override
  public Iterator<Tuple> iterator() {
    Iterator<Batch> batches = spool.rows(first, first + size).iterator();
    return new Iterator<>() {
      private Batch rows = Batch.of(0, List.of());
      private int row;

      @Override
      public boolean hasNext() {
        return row < rows.size() || batches.hasNext();
      }

      @Override
      public Tuple next() {
        if (row == rows.size()) {
          rows = batches.next();
          row = 0;
        }
        return rows.row(row++);
      }
    };
  }
}
