package pigpipe.format.hand;

import java.math.BigDecimal;
import pigpipe.data.Batch;
import pigpipe.data.DecimalVector;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Exact numbers are written without an exponent: 2000 and 0.00000000, where Pig has 2E+3 and 0E-8.
 */
final class PlainDecimals {
  /** Up to this many decimal places, Java writes no exponent. */
  private static final int ALWAYS_PLAIN = 6;

  /** Beyond this many zeros, an exponent reads better. */
  private static final int MOST_ZEROS = 40;

  private PlainDecimals() {}

  static Batch in(Batch rows, Schema schema) {
    for (Field field : schema.fields()) {
      if (field.type().is(Kind.BIGDECIMAL)) {
        return rows.derive(Schema.UNKNOWN, (some, i) -> plain(some.column(i)));
      }
    }
    return rows;
  }

  private static Vector plain(Vector column) {
    if (!column.type().is(Kind.BIGDECIMAL)
        || (column instanceof DecimalVector decimals && haveFewPlaces(decimals))) {
      return column;
    }
    return Vectors.compute(
        Type.CHARARRAY,
        column.size(),
        row ->
            column.get(row) instanceof BigDecimal number
                ? (Math.abs(number.scale()) <= MOST_ZEROS
                    ? number.toPlainString()
                    : number.toString())
                : null);
  }

  private static boolean haveFewPlaces(DecimalVector decimals) {
    int most = 0;
    for (int scale : decimals.scales()) {
      most = Math.max(most, scale);
    }
    return most <= ALWAYS_PLAIN;
  }
}
