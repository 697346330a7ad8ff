package pigpipe.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Projection;
import pigpipe.expr.nested.NestedDistinct;
import pigpipe.sort.Groups;
import pigpipe.sort.Runs;
import pigpipe.sort.Unseen;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Groups by sending every row through the sort, and building the bags. */
final class BagGrouping implements Keyed.Halves {
  private final Group group;
  private final Type keyType;
  private final KeyColumns keyColumns;
  private final SideBags bags;
  private final boolean ignoresRepeats;

  BagGrouping(Group group, List<Schema> inputs) {
    this.group = group;
    ignoresRepeats = ignoresRepeats(group);
    keyType = group.grouped(inputs).type(0);
    keyColumns = new KeyColumns(group.sides().get(0).keys());
    bags = new SideBags(inputs, keyColumns.width());
  }

  /**
   * Whether the bags are only ever looked at through DISTINCT, so that a row need come but once.
   */
  static boolean ignoresRepeats(Group group) {
    Projection generate = group.generate();
    if (generate == null || Exprs.any(generate.exprs(), expr -> !expr.isDeterministic())) {
      return false;
    }
    List<Expr> rest =
        Exprs.replace(
            generate.exprs(),
            expr -> isDistinctRows(expr) ? new Constant(null, expr.type()) : null);
    return IntStream.rangeClosed(1, group.sides().size())
        .noneMatch(bag -> rest.stream().anyMatch(expr -> Exprs.uses(expr, bag)));
  }

  private static boolean isDistinctRows(Expr expr) {
    return expr instanceof NestedDistinct distinct && AggregationPlan.sideOf(distinct.bag()) >= 0;
  }

  @Override
  public void combine(Groups groups, Context context, Sink lines) {
    if (!ignoresRepeats) {
      Keyed.Halves.super.combine(groups, context, lines);
      return;
    }
    var last = new AtomicReference<BytesVector>();
    groups.scan(
        (fields, owners, firstRows) -> {
          BytesVector whole = Lines.join(fields, '\t', Type.BYTEARRAY);
          BytesVector before = last.getAndSet(whole.take(new int[] {whole.size() - 1}));
          lines.accept(
              fields.keep(
                  Runs.of(whole, 0, before != null && whole.equal(0, before, 0)).firstRows()));
        });
  }

  @Override
  public Sink map(int side, Context context, Sink sorter) {
    Sink lines = ignoresRepeats ? Unseen.during(context.worker(), sorter) : sorter;
    return rows -> {
      RowKeys keys = RowKeys.of(group.sides().get(side).keys(), rows, context);
      lines.accept(
          Batch.beside(
              List.of(
                  Batch.of(keys.ofSide(side, group.sides().size())),
                  keyColumns.extraFields(keys.values()),
                  bags.fields(side, rows))));
    };
  }

  @Override
  public void reduce(Groups groups, Context context, Sink out) {
    var keys = new ArrayList<Batch>();
    List<Vector> columns =
        bags.gather(groups, context, lines -> keys.add(keyColumns.read(lines).detach()));
    boolean[] dropped = new boolean[columns.get(0).size()];
    for (int side = 0; side < columns.size(); side++) {
      long[] sizes = Bags.sizes(columns.get(side));
      for (int i = 0; group.sides().get(side).inner() && i < sizes.length; i++) {
        dropped[i] |= sizes[i] == 0;
      }
    }
    columns.add(0, Group.keyColumn(Batch.stack(keyColumns.schema(), keys), keyType));
    Batch rows = Batch.of(dropped.length, columns).keep(Rows.where(dropped, false));
    Projection generate = group.generate();
    if (generate == null) {
      out.accept(rows);
    } else {
      generate.apply(rows, context, (generated, origins) -> out.accept(generated));
    }
  }
}
