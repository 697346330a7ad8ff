package pigpipe.function.pig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BagVector;
import pigpipe.data.Batch;
import pigpipe.data.Bytes;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.expr.Casts;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The functions that CUBE and ROLLUP are made of. Each row gives the same number of tuples. */
final class Dimensions {
  private static final int MAX_CUBE = 16;
  private static final String UNKNOWN = "unknown";

  private Dimensions() {}

  static Expr cubeDimensions(Invocation call) {
    int width = call.size();
    if (width > MAX_CUBE) {
      throw call.mismatch("at most " + MAX_CUBE + " dimensions");
    }
    return combinations(
        call, 1 << width, (combination, column) -> (combination >> (width - 1 - column) & 1) == 0);
  }

  static Expr rollupDimensions(Invocation call) {
    return combinations(
        call, call.size() + 1, (combination, column) -> column < call.size() - combination);
  }

  /** Whether a combination holds a column's value, rather than the marker for "all". */
  private interface Choice {
    boolean keeps(int combination, int column);
  }

  private static Expr combinations(Invocation call, int count, Choice choice) {
    Schema members = Constructors.toTuple(call).type().members();
    if (!members.isKnown()) {
      throw call.mismatch("columns").hint("Name the columns, or give the rows a schema.");
    }
    Type type = Type.bag(members);
    String marker = call.settings().isEmpty() ? null : call.settings().get(0);
    return call.computedBy(
            type,
            (arguments, context) -> {
              var columns = new ArrayList<Vector>();
              for (int column = 0; column < members.size(); column++) {
                Type member = members.type(column);
                Vector values = Vectors.conform(arguments.column(column), member);
                Vector extras =
                    Vectors.of(member, new Object[] {text(marker, member), text(UNKNOWN, member)});
                columns.add(
                    Vectors.concat(member, List.of(extras, values))
                        .take(positions(values, column, count, choice)));
              }
              int[] sizes = new int[arguments.size()];
              Arrays.fill(sizes, count);
              Batch tuples = Batch.of(count * sizes.length, columns);
              boolean[] nameless = new boolean[tuples.size()];
              for (int column = 0; column < members.size(); column++) {
                Vector values = arguments.column(column);
                for (int row = 0;
                    !members.type(column).kind().isText() && row < sizes.length;
                    row++) {
                  if (values.isNull(row)) {
                    context.note(
                        members.label(column)
                            + ": null in a dimension that is not text, counted only in its totals",
                        arguments,
                        row,
                        "");
                    sizes[row] -= mark(nameless, row * count, count, column, choice);
                  }
                }
              }
              return BagVector.ofSizes(type, tuples.keep(Rows.where(nameless, false)), sizes, null);
            })
        .named("dimensions");
  }

  /** Positions in a column that starts with the marker and the stand-in for null. */
  private static int[] positions(Vector values, int column, int count, Choice choice) {
    int[] positions = new int[Math.multiplyExact(count, values.size())];
    for (int combination = 0; combination < count; combination++) {
      for (int row = 0; choice.keeps(combination, column) && row < values.size(); row++) {
        positions[row * count + combination] = values.isNull(row) ? 1 : row + 2;
      }
    }
    return positions;
  }

  private static @Nullable Object text(@Nullable String text, Type type) {
    return text != null && type.is(Kind.BYTEARRAY) ? Bytes.of(text) : Casts.cast(text, type);
  }

  /**
   * Only text can say "unknown". Elsewhere a null would be taken for the marker and counted twice
   * in the totals, so the combinations that keep it are marked to be left out. Returns how many are
   * new.
   */
  private static int mark(boolean[] nameless, int first, int count, int column, Choice choice) {
    int marked = 0;
    for (int combination = 0; combination < count; combination++) {
      if (choice.keeps(combination, column) && !nameless[first + combination]) {
        nameless[first + combination] = true;
        marked++;
      }
    }
    return marked;
  }
}
