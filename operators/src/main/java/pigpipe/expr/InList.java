package pigpipe.expr;

import java.util.List;
import pigpipe.codec.Keys;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.data.Words;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/**
 * Whether a value is one of some constants of its type, none of them null. They are kept in a hash
 * table.
 */
public final class InList implements Expr {
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final Expr operand;
  private final List<Constant> values;
  private final BytesVector keys;

  /** Open addressing: each slot holds one more than the number of a key, or 0. */
  private final int[] slots;

  private InList(Expr operand, List<Constant> values, BytesVector keys, int[] slots) {
    this.operand = operand;
    this.values = values;
    this.keys = keys;
    this.slots = slots;
  }

  public static InList of(Expr operand, List<Constant> values) {
    BytesVector keys =
        keysOf(Vectors.compute(operand.type(), values.size(), i -> values.get(i).value()));
    var list = new InList(operand, values, keys, new int[4 * Integer.highestOneBit(values.size())]);
    for (int i = 0; i < values.size(); i++) {
      list.slots[list.slotOf(keys, i)] = i + 1;
    }
    return list;
  }

  public List<Constant> values() {
    return values;
  }

  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    Vector column = operand.evaluate(rows, context);
    BytesVector wanted = keysOf(column);
    long[] results = new long[rows.size()];
    for (int row = 0; row < results.length; row++) {
      results[row] = Math.min(1, slots[slotOf(wanted, row)]);
    }
    return new LongVector(Type.BOOLEAN, results, column.nulls());
  }

  @Override
  public String print(Printer printer) {
    return printer.above(Precedence.COMPARISON, operand)
        + " IN ("
        + printer.list(List.copyOf(values))
        + ")";
  }

  @Override
  public Precedence precedence() {
    return Precedence.COMPARISON;
  }

  @Override
  public List<Expr> children() {
    return List.of(operand);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new InList(children.get(0), values, keys, slots);
  }

  /** Bytes that are equal just when the values are. */
  private static BytesVector keysOf(Vector column) {
    return column instanceof BytesVector text ? text : Keys.encode(List.of(column), column.size());
  }

  /** The slot that holds this key, or else the free one where it belongs. */
  private int slotOf(BytesVector wanted, int row) {
    long hash = 0;
    int end = wanted.ends()[row];
    for (int at = wanted.starts()[row]; at < end; at += Long.BYTES) {
      hash =
          (Long.rotateLeft(hash, 29) ^ Words.firstBytes(Words.get(wanted.data(), at), end - at))
              * SPREAD;
    }
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1));
    while (slots[slot] != 0 && !keys.equal(slots[slot] - 1, wanted, row)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
