package pigpipe.operator.join;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.KeyTable;
import pigpipe.data.Portions;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.operator.keyed.RowKeys;
import pigpipe.operator.keyed.SortedSource;
import pigpipe.sort.LineSorter;
import pigpipe.type.Schema;

/**
 * The whole join: the largest input streams past hash tables of the others. If those outgrow
 * memory, all inputs are sorted instead.
 */
final class HashJoin implements Task {
  /** A side's text must fit in one array for each column. */
  private static final long MAX_MEMORY = 3L << 30;

  /** What a row takes in the table of keys, and in the lists of each key's rows. */
  private static final int BYTES_PER_ROW = 48;

  private final Join join;
  private final Setup setup;
  private final int probe;
  private final JoinPadding padding;
  private final SortJoin sortJoin;
  private final List<JoinTable.Builder> builders = new ArrayList<>();
  private final Map<Integer, JoinTable> tables = new HashMap<>();
  private int ended;
  private long memory;
  private volatile @Nullable LineSorter sorter;

  HashJoin(Join join, Setup setup) {
    this.join = join;
    this.setup = setup;
    boolean isFixed = join.replicated() || join.kind() != Join.Kind.ROWS;
    probe = isFixed ? 0 : setup.sizes().indexOf(Collections.max(setup.sizes()));
    padding = new JoinPadding(setup.inputs());
    sortJoin = new SortJoin(join, setup.inputs(), padding);
    for (int side = 0; side < join.sides().size(); side++) {
      builders.add(new JoinTable.Builder());
    }
  }

  @Override
  public boolean isOpen(int port) {
    return port != probe || sorter != null || ended >= builders.size() - 1;
  }

  @Override
  public boolean streams(int port) {
    return port == probe && sorter == null;
  }

  @Override
  public Sink input(int port, Context context, Sink out) {
    LineSorter sorting = sorter;
    if (sorting != null) {
      return sortJoin.map(port, context, sorting.appender());
    }
    if (port != probe) {
      return new Holder(port, context);
    }
    return rows -> {
      padding.see(port, rows);
      Batch keys = RowKeys.valuesOf(join.sides().get(port).keys(), rows, context);
      if (join.kind() == Join.Kind.ROWS) {
        match(keys, List.of(), rows, context.worker(), out);
      } else {
        int[] numbers = table(1).find(keys, context.worker());
        out.accept(rows.keep(withPresence(numbers, join.kind() == Join.Kind.SEMI)));
      }
    };
  }

  @Override
  public void end(int port) {
    if (++ended == builders.size() - 1 && sorter == null) {
      for (int side = 0; side < builders.size(); side++) {
        if (side != probe) {
          tables.put(side, build(side));
        }
      }
    }
  }

  @Override
  public boolean hasRest() {
    return sorter != null || join.keepsUnmatched(probe == 0 ? 1 : 0);
  }

  @Override
  public Source rest() {
    LineSorter sorting = sorter;
    if (sorting != null) {
      return new SortedSource(sorting.sorted(), sortJoin::reduce, setup, null);
    }
    JoinTable table = table(1 - probe);
    var next = new AtomicInteger();
    return worker -> {
      int from = next.getAndAdd(Rows.BATCH);
      return from >= table.size()
          ? null
          : sink -> {
            Batch rows = table.unmatched(from, Math.min(table.size(), from + Rows.BATCH));
            Batch nulls = padding.rows(probe, rows.size());
            Portions.pass(
                Batch.beside(probe == 0 ? List.of(nulls, rows) : List.of(rows, nulls)),
                sink::accept);
          };
    };
  }

  @Override
  public void close() {
    setup.run().use(-memory);
  }

  private JoinTable build(int side) {
    Schema schema = join.kind() == Join.Kind.ROWS ? setup.inputs().get(side) : Schema.of();
    Batch nulls = join.payload(side, padding.rows(side, join.keepsUnmatched(probe) ? 1 : 0));
    return builders.get(side).build(schema, nulls);
  }

  private JoinTable table(int side) {
    return requireNonNull(tables.get(side));
  }

  /** Adds one more side to the rows, of which {@code parts} holds those before it. */
  private void match(Batch keys, List<Batch> parts, Batch probing, Worker worker, Sink out) {
    int side = parts.size();
    if (side == builders.size()) {
      Portions.pass(Batch.beside(parts), out::accept);
      return;
    }
    if (side == probe) {
      match(keys, with(parts, probing), probing, worker, out);
      return;
    }
    JoinTable table = table(side);
    int[] numbers = table.find(keys, worker);
    if (join.keepsUnmatched(side)) {
      table.markMatched(numbers);
    }
    table.pair(
        numbers,
        join.keepsUnmatched(probe),
        (rows, found) -> {
          var repeated = new ArrayList<Batch>();
          for (Batch part : parts) {
            repeated.add(part.take(rows));
          }
          match(keys.take(rows), with(repeated, found), probing.take(rows), worker, out);
        });
  }

  private static List<Batch> with(List<Batch> parts, Batch next) {
    var longer = new ArrayList<>(parts);
    longer.add(next);
    return longer;
  }

  private static int[] withPresence(int[] numbers, boolean wanted) {
    boolean[] present = new boolean[numbers.length];
    for (int row = 0; row < numbers.length; row++) {
      present[row] = numbers[row] != KeyTable.ABSENT;
    }
    return Rows.where(present, wanted);
  }

  /** Called in turn, so the rows that tip a join into sorting do not depend on the threads. */
  private void hold(int side, JoinTable.Piece piece, long rowBytes) {
    BytesVector keys = piece.keys().encoded();
    if (join.kind() == Join.Kind.ROWS) {
      builders.get(side).add(piece);
    } else {
      // A test of presence needs each key once.
      keys = builders.get(side).addNew(piece.keys().matchable());
    }
    // Building a table copies its rows once.
    long bytes = 2 * rowBytes + keys.memory() + (long) BYTES_PER_ROW * keys.size();
    memory += bytes;
    setup.run().use(bytes);
    if (sorter != null || memory > Math.min(MAX_MEMORY, setup.run().settings().memory())) {
      sortHeldRows();
    }
  }

  private void sortHeldRows() {
    LineSorter sorting = sorter == null ? new LineSorter(setup.run()) : sorter;
    sorter = sorting;
    setup.run().use(-memory);
    memory = 0;
    Sink lines = sorting.appender();
    for (int side = 0; side < builders.size(); side++) {
      Deque<JoinTable.Piece> held = builders.get(side).abandon();
      while (!held.isEmpty()) {
        JoinTable.Piece piece = held.remove();
        sortJoin.map(side, piece.keys(), piece.rows(), lines);
      }
    }
  }

  /** Takes the rows of a side that is held, on one thread. */
  private final class Holder implements Sink {
    private final int side;
    private final Context context;
    private @Nullable Sink lines;

    Holder(int side, Context context) {
      this.side = side;
      this.context = context;
    }

    @Override
    public void accept(Batch rows) {
      RowKeys keys = RowKeys.of(join.sides().get(side).keys(), rows, context);
      LineSorter sorting = sorter;
      if (sorting != null) {
        lines = lines == null ? sorting.appender() : lines;
        sortJoin.map(side, keys, rows, lines);
        return;
      }
      padding.see(side, rows);
      var piece = new JoinTable.Piece(keys.withoutValues(), join.payload(side, rows).detach());
      long bytes = join.kind() == Join.Kind.ROWS ? piece.rows().memory() : 0;
      context.worker().inOrder(() -> hold(side, piece, bytes));
    }
  }
}
