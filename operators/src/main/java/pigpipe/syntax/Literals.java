package pigpipe.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.error.Failure;
import pigpipe.syntax.Term.Literal;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The values and types of constants. */
final class Literals {
  private Literals() {}

  static Literal of(Place place, @Nullable Object value) {
    return new Literal(place, value, Type.of(Values.kindOf(value)));
  }

  static Literal string(Place place) {
    try {
      return of(place, Quoting.unquote(place.token().getText()));
    } catch (Failure failure) {
      throw failure.at(place.position());
    }
  }

  /** A number token, perhaps after a minus sign. */
  static Literal number(Place place, String text) {
    try {
      return of(place, parse(text.toLowerCase(Locale.ROOT)));
    } catch (NumberFormatException malformed) {
      throw place
          .error(text + " is not a number of the type that its suffix names")
          .hint("L and BI follow whole numbers; a number too large for L needs BI.");
    }
  }

  static Literal tuple(Place place, List<Literal> members) {
    var values = new ArrayList<@Nullable Object>();
    var types = new ArrayList<Type>();
    for (Literal member : members) {
      values.add(member.value());
      types.add(member.value() == null ? Type.BYTEARRAY : member.type());
    }
    Schema schema = members.isEmpty() ? Schema.UNKNOWN : Schema.ofTypes(types);
    return new Literal(place, Tuple.of(values), Type.tuple(schema));
  }

  /** A bag of tuple constants. */
  static Literal bag(Place place, List<Literal> tuples) {
    var rows = new ArrayList<Tuple>();
    int width = tuples.isEmpty() ? 0 : tuples.get(0).type().members().size();
    for (Literal tuple : tuples) {
      rows.add((Tuple) tuple.value());
      width = tuple.type().members().size() == width ? width : 0;
    }
    var types = new ArrayList<Type>();
    for (int column = 0; column < width; column++) {
      types.add(columnType(tuples, rows, column));
    }
    Type type = width == 0 ? Type.of(Kind.BAG) : Type.bag(Schema.ofTypes(types));
    return new Literal(place, Bag.of(rows), rows.isEmpty() ? Type.EMPTY_BAG : type);
  }

  /** Values keep the form that they were written in, so a column of mixed types is untyped. */
  private static Type columnType(List<Literal> tuples, List<Tuple> rows, int column) {
    Type shared = null;
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).get(column) != null) {
        Type type = tuples.get(row).type().members().type(column);
        shared = shared == null || shared.equals(type) ? type : Type.BYTEARRAY;
      }
    }
    return shared == null ? Type.BYTEARRAY : shared;
  }

  private static Number parse(String text) {
    if (text.endsWith("bd")) {
      return new BigDecimal(text.substring(0, text.length() - 2));
    } else if (text.endsWith("bi")) {
      return new BigInteger(text.substring(0, text.length() - 2));
    } else if (text.endsWith("l")) {
      return Long.valueOf(text.substring(0, text.length() - 1));
    } else if (text.endsWith("f")) {
      return Float.valueOf(text);
    } else if (text.contains(".") || text.contains("e")) {
      return Double.valueOf(text);
    }
    // Pig refuses a whole number that is too large for an int; here it takes the next type.
    var whole = new BigInteger(text);
    if (whole.bitLength() < Integer.SIZE) {
      return whole.intValue();
    }
    return whole.bitLength() < Long.SIZE ? (Number) whole.longValue() : whole;
  }
}
