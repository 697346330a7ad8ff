package pigpipe.operator.join;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.KeyTable;
import pigpipe.data.NumberCache;
import pigpipe.data.PackedRows;
import pigpipe.data.Rows;
import pigpipe.engine.Worker;
import pigpipe.operator.keyed.RowKeys;
import pigpipe.type.Schema;

/** The rows of one side of a join in memory, found by key. Threads may share it. */
final class JoinTable {
  private final KeyTable keys;
  private final Batch rows;
  private final int[] keyOfRow;

  /**
   * The rows of key k are {@code byKey[starts[k]]} up to {@code byKey[starts[k + 1]]}, if any key
   * is repeated.
   */
  private int[] starts = new int[0];

  private int[] byKey = new int[0];
  private final boolean[] matched;

  /** Some rows with their keys, in memory of their own. */
  record Piece(RowKeys keys, Batch rows) {}

  /** Receives the numbers of some probing rows, and for each a row of the table. */
  @FunctionalInterface
  interface Pairs {
    void accept(int[] probing, Batch found);
  }

  /**
   * Gathers the pieces of a table. It numbers their keys as they come, while other threads read on.
   */
  static final class Builder {
    private final List<Piece> pieces = new ArrayList<>();
    private final List<int[]> numbers = new ArrayList<>();
    private KeyTable keys = new KeyTable();

    void add(Piece piece) {
      pieces.add(piece);
      // Keys with nulls are marked, so no probe finds them.
      numbers.add(keys.add(piece.keys().ofSide(0, 2)));
    }

    /** Adds those keys that are new, as rows without columns, and returns them. */
    BytesVector addNew(BytesVector some) {
      int known = keys.size();
      keys.add(some);
      int[] added = Rows.range(known, keys.size());
      Batch rows = Batch.of(added.length, List.of());
      BytesVector encoded = keys.keys(added);
      pieces.add(new Piece(new RowKeys(rows, encoded, null), rows));
      numbers.add(added);
      return encoded;
    }

    /** Gives the pieces up, for good. */
    Deque<Piece> abandon() {
      var all = new ArrayDeque<>(pieces);
      pieces.clear();
      numbers.clear();
      keys = new KeyTable();
      return all;
    }

    /**
     * {@code nulls} is the row that is paired with those that find no other, or no row if none is.
     */
    JoinTable build(Schema schema, Batch nulls) {
      int size = 0;
      for (int[] some : numbers) {
        size += some.length;
      }
      int[] keyOfRow = new int[size];
      int at = 0;
      for (int[] some : numbers) {
        System.arraycopy(some, 0, keyOfRow, at, some.length);
        at += some.length;
      }
      KeyTable numbered = keys;
      var batches = new ArrayList<Batch>();
      for (Piece piece : abandon()) {
        batches.add(piece.rows());
      }
      batches.add(nulls);
      Batch rows = Batch.stack(schema, batches);
      // The pieces must be garbage before packing makes another copy.
      batches.clear();
      return new JoinTable(numbered, keyOfRow, PackedRows.of(rows));
    }
  }

  private JoinTable(KeyTable keys, int[] keyOfRow, Batch rows) {
    this.keys = keys;
    this.keyOfRow = keyOfRow;
    this.rows = rows;
    matched = new boolean[keys.size()];
    if (keys.size() < size()) {
      listRowsByKey();
    }
  }

  private void listRowsByKey() {
    starts = new int[keys.size() + 2];
    for (int key : keyOfRow) {
      starts[key + 2]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    byKey = new int[keyOfRow.length];
    for (int row = 0; row < keyOfRow.length; row++) {
      byKey[starts[keyOfRow[row] + 1]++] = row;
    }
  }

  int size() {
    return keyOfRow.length;
  }

  /** For each key its number in the table, or {@link KeyTable#ABSENT}. */
  int[] find(Batch probes, Worker worker) {
    return worker
        .local(this, NumberCache.class, NumberCache::new)
        .numbers(probes, keys.size(), some -> keys.find(RowKeys.of(some).encoded()));
  }

  /** Notes that these keys have found a partner. Threads only ever write the same value. */
  void markMatched(int[] numbers) {
    for (int number : numbers) {
      if (number != KeyTable.ABSENT && !matched[number]) {
        matched[number] = true;
      }
    }
  }

  /** Pairs each probing row with all the rows of its key, a batch at a time. */
  void pair(int[] numbers, boolean keepsUnmatched, Pairs out) {
    if (keys.size() == size()) {
      pairOnce(numbers, keepsUnmatched, out);
      return;
    }
    int[] probing = new int[Math.max(Rows.BATCH, numbers.length)];
    int[] found = new int[probing.length];
    int count = 0;
    for (int row = 0; row < numbers.length; row++) {
      int number = numbers[row];
      int from = number == KeyTable.ABSENT ? size() : starts[number];
      int to = number != KeyTable.ABSENT ? starts[number + 1] : keepsUnmatched ? from + 1 : from;
      for (int i = from; i < to; i++) {
        if (count == probing.length) {
          out.accept(probing.clone(), rows.take(found.clone()));
          count = 0;
        }
        probing[count] = row;
        found[count++] = i == size() ? i : byKey[i];
      }
    }
    out.accept(Arrays.copyOf(probing, count), rows.take(Arrays.copyOf(found, count)));
  }

  /** Where no key is repeated, a key's number is its row. */
  private void pairOnce(int[] numbers, boolean keepsUnmatched, Pairs out) {
    if (Rows.negatives(numbers) == null) {
      out.accept(Rows.range(0, numbers.length), rows.take(numbers));
      return;
    }
    int[] probing = new int[numbers.length];
    int[] found = new int[numbers.length];
    int count = 0;
    int dropped = keepsUnmatched ? 0 : -1;
    for (int row = 0; row < numbers.length; row++) {
      int absent = numbers[row] >> 31;
      probing[count] = row;
      found[count] = numbers[row] + (absent & (size() + 1));
      count += 1 + (absent & dropped);
    }
    out.accept(Arrays.copyOf(probing, count), rows.take(Arrays.copyOf(found, count)));
  }

  /** The rows in a range whose keys found no partner. */
  Batch unmatched(int from, int to) {
    boolean[] alone = new boolean[to - from];
    for (int row = from; row < to; row++) {
      alone[row - from] = !matched[keyOfRow[row]];
    }
    return rows.take(Rows.range(from, to)).keep(Rows.where(alone, true));
  }
}
