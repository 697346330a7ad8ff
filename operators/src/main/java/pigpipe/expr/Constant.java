package pigpipe.expr;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A constant, or a null of any type. */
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
    if (type.kind().isContainer()) {
      return container(value, printer);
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
    if (value != null && type.kind().isContainer()) {
      return Precedence.PRIMARY;
    }
    char first = print(new Printer(Schema.UNKNOWN)).charAt(0);
    return first == '-' || first == '(' ? Precedence.UNARY : Precedence.PRIMARY;
  }

  private static String container(Object value, Printer printer) {
    var members = new StringJoiner(", ");
    if (value instanceof Tuple tuple) {
      for (int i = 0; i < tuple.size(); i++) {
        members.add(member(tuple.get(i), printer));
      }
      return "(" + members + ")";
    }
    if (value instanceof Bag bag) {
      bag.forEach(tuple -> members.add(member(tuple, printer)));
      return "{" + members + "}";
    }
    Values.asMap(value)
        .forEach((key, member) -> members.add(Names.literal(key) + "#" + member(member, printer)));
    return "[" + members + "]";
  }

  private static String member(@Nullable Object value, Printer printer) {
    return value == null ? "null" : of(value).print(printer);
  }
}
