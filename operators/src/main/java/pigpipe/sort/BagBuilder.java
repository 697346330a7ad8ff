package pigpipe.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BagVector;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.ObjectVector;
import pigpipe.data.Vector;
import pigpipe.engine.Settings;
import pigpipe.type.Type;

/** Gathers rows into a column of bags, which go to disk if they outgrow their share of memory. */
public final class BagBuilder implements Bags.Visitor {
  /** Up to this many batches are kept without being measured, and so without being parsed. */
  private static final int UNMEASURED = 4;

  private final Type type;
  private final Settings settings;
  private final List<Batch> parts = new ArrayList<>();
  private long[] sizes = new long[0];
  private long memory;
  private @Nullable Spool spool;

  public BagBuilder(Type type, Settings settings) {
    this.type = type;
    this.settings = settings;
  }

  /** Adds rows, which must stay valid. Owners may not decrease, within or between calls. */
  @Override
  public void visit(Batch rows, int[] owners) {
    if (owners.length == 0) {
      return;
    }
    int needed = owners[owners.length - 1] + 1;
    sizes = needed > sizes.length ? Arrays.copyOf(sizes, 2 * needed) : sizes;
    for (int owner : owners) {
      sizes[owner]++;
    }
    if (spool != null) {
      spool.add(rows);
    } else if (parts.size() < UNMEASURED) {
      parts.add(rows);
    } else {
      parts.add(rows.detach());
      memory += rows.memory();
      if (memory > Math.min(1 << 28, settings.memory() / (16L * settings.threads()))) {
        spool = new Spool(type.members(), settings);
        parts.forEach(spool::add);
        parts.clear();
      }
    }
  }

  public Vector build(int count, boolean @Nullable [] nulls) {
    long[] all = Arrays.copyOf(sizes, count);
    if (spool != null) {
      return onDisk(spool, all, nulls);
    }
    int[] narrow = new int[count];
    for (int i = 0; i < count; i++) {
      narrow[i] = (int) all[i];
    }
    Batch rows = parts.size() == 1 ? parts.get(0) : Batch.stack(type.members(), parts);
    return BagVector.ofSizes(type, rows, narrow, nulls);
  }

  private Vector onDisk(Spool rows, long[] bagSizes, boolean @Nullable [] nulls) {
    @Nullable Object[] bags = new Object[bagSizes.length];
    long first = 0;
    for (int i = 0; i < bags.length; i++) {
      bags[i] = nulls != null && nulls[i] ? null : new SpilledBag(rows, first, bagSizes[i]);
      first += bagSizes[i];
    }
    return new ObjectVector(type, bags);
  }
}
