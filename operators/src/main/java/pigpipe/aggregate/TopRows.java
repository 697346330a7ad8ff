package pigpipe.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Direction;
import pigpipe.codec.Keys;
import pigpipe.codec.Lossless;
import pigpipe.data.BagVector;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.expr.ColumnRange;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * The first few rows of each group, in the order of some keys. Ties break on the encoded row, as in
 * a full sort. Most rows are turned away by eight bytes of their first key, and never parsed
 * further.
 */
public final class TopRows implements Accumulator {
  /** Beyond this many rows for a group, sorting them all is the better way. */
  public static final int MAX_COUNT = 100_000;

  private static final int ENTRY_OVERHEAD = 64;

  private final Schema schema;
  private final int[] keyColumns;
  private final List<Direction> directions;
  private final int count;

  /** For each group a heap with the worst row first, or null while it has no row. */
  private final List<@Nullable PriorityQueue<Entry>> heaps = new ArrayList<>();

  /** For each full group, the complement of its worst row's lead. */
  private long[] bars = new long[0];

  private long memory;

  /** {@code line} is the key, a tab, the row and a line feed. */
  private record Entry(long lead, byte[] line) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return Arrays.compareUnsigned(other.line, 0, other.line.length - 1, line, 0, line.length - 1);
    }
  }

  /**
   * {@code keyColumns} serve {@link #add(Batch, int[])}, whose keys are among the row's columns.
   */
  public TopRows(Schema schema, int[] keyColumns, List<Direction> directions, int count) {
    this.schema = schema;
    this.keyColumns = keyColumns;
    this.directions = directions;
    this.count = count;
  }

  @Override
  public void reserve(int groups) {
    heaps.addAll(Collections.nCopies(Math.max(0, groups - heaps.size()), null));
    bars = groups > bars.length ? Arrays.copyOf(bars, 2 * groups) : bars;
  }

  @Override
  public void add(Batch rows, int[] owners) {
    Batch keys =
        rows.derive(
            Schema.ofTypes(Collections.nCopies(keyColumns.length, Type.BYTEARRAY)),
            (some, i) -> Vectors.conform(some.column(keyColumns[i]), schema.type(keyColumns[i])));
    add(keys, rows, owners);
  }

  public void add(Batch keys, Batch rows, int[] owners) {
    long[] leads = leads(keys);
    int[] hopefuls = hopefuls(leads, owners);
    if (hopefuls.length == 0 || count == 0) {
      return;
    }
    BytesVector key = Keys.encode(keys.keep(hopefuls).columns(), directions, hopefuls.length);
    var lines = new ByteBuilder(0);
    int[] ends =
        Lines.write(
            Batch.beside(List.of(Batch.of(key), Lossless.encode(rows.keep(hopefuls), schema))),
            '\t',
            '\n',
            lines);
    for (int i = 0; i < ends.length; i++) {
      byte[] line = Arrays.copyOfRange(lines.data(), i == 0 ? 0 : ends[i - 1], ends[i]);
      offer(owners[hopefuls[i]], new Entry(leads[hopefuls[i]], line));
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    Bags.scan(states.column(0), (rows, bags) -> add(rows, Rows.take(owners, bags)));
  }

  @Override
  public List<Vector> state(int from, int to) {
    return List.of(result(from, to));
  }

  @Override
  public Vector result(int from, int to) {
    int[] sizes = new int[to - from];
    Batch rows = Lossless.decode(lines(from, to, sizes).slice(1, ColumnRange.OPEN), schema);
    return BagVector.ofSizes(Type.bag(schema), rows, sizes, null);
  }

  /** The rows of one group as lines of a shuffle. */
  public Batch lines(int group) {
    return lines(group, group + 1, new int[1]);
  }

  @Override
  public long extraMemory() {
    return memory;
  }

  private Batch lines(int from, int to, int[] sizes) {
    var lines = new ByteBuilder(0);
    for (int group = from; group < to; group++) {
      PriorityQueue<Entry> heap = heaps.get(group);
      Entry[] entries = heap == null ? new Entry[0] : heap.toArray(new Entry[0]);
      Arrays.sort(entries, Collections.reverseOrder());
      for (Entry entry : entries) {
        lines.add(entry.line());
      }
      sizes[group - from] = entries.length;
    }
    return new Block(lines.data(), 0, lines.length()).fields();
  }

  /** Unsigned numbers that rise with the first key. */
  private long[] leads(Batch keys) {
    long[] leads = new long[keys.size()];
    if (directions.isEmpty()) {
      return leads;
    }
    BytesVector first =
        Keys.encode(List.of(keys.column(0)), directions.subList(0, 1), leads.length);
    for (int row = 0; row < leads.length; row++) {
      leads[row] =
          Long.reverseBytes(
              Words.firstBytes(Words.get(first.data(), first.starts()[row]), first.length(row)));
    }
    return leads;
  }

  private int[] hopefuls(long[] leads, int[] owners) {
    int[] rows = new int[leads.length];
    int found = 0;
    for (int row = 0; row < leads.length; row++) {
      rows[found] = row;
      found += Long.compareUnsigned(leads[row], ~bars[owners[row]]) <= 0 ? 1 : 0;
    }
    return Arrays.copyOf(rows, found);
  }

  private void offer(int group, Entry entry) {
    PriorityQueue<Entry> heap = heaps.get(group);
    if (heap == null) {
      heap = new PriorityQueue<>(Math.min(count + 1, 8));
      heaps.set(group, heap);
      memory += ENTRY_OVERHEAD;
    }
    heap.add(entry);
    memory += entry.line().length + ENTRY_OVERHEAD;
    if (heap.size() > count) {
      memory -= heap.remove().line().length + ENTRY_OVERHEAD;
    }
    if (heap.size() == count) {
      bars[group] = ~heap.element().lead();
    }
  }
}
