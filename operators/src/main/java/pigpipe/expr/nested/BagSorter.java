package pigpipe.expr.nested;

import java.util.List;
import pigpipe.codec.KeyDecoder;
import pigpipe.codec.Keys;
import pigpipe.codec.Lossless;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.SortKey;
import pigpipe.sort.BagBuilder;
import pigpipe.sort.Groups;
import pigpipe.sort.KeyedLines;
import pigpipe.sort.LineSorter;
import pigpipe.sort.Unseen;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Sorts the tuples within each bag of a column, through the same lines as ORDER. */
final class BagSorter implements Bags.Visitor {
  private final Type type;
  private final List<SortKey> keys;
  private final Context context;
  private final LineSorter sorter;
  private final boolean firstOfEachKey;
  private final Sink lines;

  /** With {@code firstOfEachKey}, of the tuples with equal keys only one is kept. */
  BagSorter(Type type, List<SortKey> keys, boolean firstOfEachKey, Context context) {
    this.type = type;
    this.keys = keys;
    this.context = context;
    this.sorter = new LineSorter(context.run());
    this.firstOfEachKey = firstOfEachKey;
    this.lines = firstOfEachKey ? new Unseen(context.run(), sorter.appender()) : sorter.appender();
  }

  @Override
  public void visit(Batch members, int[] owners) {
    BytesVector ownerKey = Keys.encode(List.of(asVector(owners)), owners.length);
    BytesVector key = SortKey.encode(keys, members, context);
    Batch parts = Batch.of(owners.length, List.of(ownerKey, key));
    Batch head = Batch.of(Lines.join(parts, Lines.NONE, Type.BYTEARRAY));
    lines.accept(Batch.beside(List.of(head, Lossless.encode(members, type.members()))));
  }

  Vector sorted(int count) {
    if (lines instanceof Unseen unseen) {
      unseen.close();
    }
    var bags = new BagBuilder(type, context.settings());
    try (KeyedLines sorted = sorter.sorted()) {
      for (var stretch = sorted.next(); stretch != null; stretch = sorted.next()) {
        Groups.unshared(stretch)
            .scan(
                (all, owners, firstRows) ->
                    add(firstOfEachKey ? all.keep(firstRows) : all, type.members(), bags));
      }
    }
    return bags.build(count, null);
  }

  private static void add(Batch lines, Schema schema, BagBuilder bags) {
    Batch keys =
        KeyDecoder.decode((BytesVector) lines.column(0), Schema.ofTypes(List.of(Type.INT)));
    long[] numbers = ((LongVector) keys.column(0)).values();
    int[] owners = new int[numbers.length];
    for (int i = 0; i < owners.length; i++) {
      owners[i] = (int) numbers[i];
    }
    bags.visit(Lossless.decode(lines.slice(1, ColumnRange.OPEN), schema), owners);
  }

  private static Vector asVector(int[] owners) {
    long[] numbers = new long[owners.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = owners[i];
    }
    return new LongVector(Type.INT, numbers, null);
  }
}
