package pigpipe.expr;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A scalar constant, or a null of any type. Containers are built by TOTUPLE, TOBAG and TOMAP. */
public record Constant(@Nullable Object value, Type type) implements Expr {
  public static final Constant NULL = new Constant(null, Type.NULL);

  public static Constant of(Object value) {
    return new Constant(value, Type.of(Values.kindOf(value)));
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    return Vectors.repeat(type, value, rows.size());
  }

  @Override
  public String print(Printer printer) {
    if (value == null) {
      return type.is(Kind.NULL) ? "null" : "(" + type + ") null";
    }
    String text = ValuePrinter.print(value);
    if (value instanceof Number number
        && !(value instanceof BigDecimal || value instanceof BigInteger)
        && !Double.isFinite(number.doubleValue())) {
      return "(" + type + ") " + Names.literal(text);
    }
    return switch (type.kind()) {
      case BOOLEAN, INT, DOUBLE -> text;
      case LONG -> text + "L";
      case FLOAT -> text + "F";
      case BIGINTEGER -> text + "BI";
      case BIGDECIMAL -> text + "BD";
      case CHARARRAY -> Names.literal(text);
      default -> "(" + type + ") " + Names.literal(text);
    };
  }

  @Override
  public Precedence precedence() {
    char first = print(new Printer(Schema.UNKNOWN)).charAt(0);
    return first == '-' || first == '(' ? Precedence.UNARY : Precedence.PRIMARY;
  }
}
