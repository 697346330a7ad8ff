package pigpipe.expr;

import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * One item of a GENERATE.
 *
 * @param output the columns that the item gives; unknown when their number varies
 */
public record Item(Expr expr, boolean flatten, Schema output) {
  /** An item under the names that it has when AS gives none. */
  public static Item of(Expr expr, boolean flatten, Schema row) {
    return under(expr.name(row), expr, flatten);
  }

  /** An item whose value has this name. FLATTEN puts it before the names that it opens. */
  public static Item under(@Nullable String name, Expr expr, boolean flatten) {
    Type type = expr.type();
    if (expr instanceof ColumnRange) {
      return new Item(expr, false, Schema.UNKNOWN);
    }
    if (!flatten || !type.kind().isContainer()) {
      return new Item(
          expr, flatten, Schema.of(new Field(name, type.is(Kind.NULL) ? Type.BYTEARRAY : type)));
    }
    // Both oddities are Pig's: no schema for an untyped map, and "null::" for want of a name.
    boolean untypedMap = type.is(Kind.MAP) && type.mapValue().is(Kind.BYTEARRAY);
    return new Item(
        expr, true, untypedMap ? Schema.UNKNOWN : opened(type).qualified(String.valueOf(name)));
  }

  /** One value under the given name. */
  public static Item named(Expr expr, @Nullable String name) {
    return new Item(expr, false, Schema.of(new Field(name, expr.type())));
  }

  /** The columns that FLATTEN makes of a container. */
  static Schema opened(Type container) {
    return container.is(Kind.MAP)
        ? Schema.of(new Field("key", Type.CHARARRAY), new Field("value", container.mapValue()))
        : container.members();
  }

  public Item withExpr(Expr other) {
    return new Item(other, flatten, output);
  }

  public String print(Printer printer) {
    String text = flatten ? "FLATTEN(" + printer.print(expr) + ")" : printer.print(expr);
    Schema natural = of(expr, flatten, printer.row()).output;
    if (natural.isKnown() && !output.isKnown()) {
      return text + " AS ()";
    }
    boolean retyped = !natural.holdsSameAs(output);
    boolean renamed = false;
    var names = new StringJoiner(", ");
    for (int i = 0; i < output.size(); i++) {
      Field field = output.field(i);
      String name = field.name();
      boolean membersDiffer = !field.type().equals(natural.type(i));
      renamed |= membersDiffer || !Objects.equals(name, natural.field(i).name());
      boolean typed = (retyped || membersDiffer) && !field.type().is(Kind.BYTEARRAY);
      names.add((name == null ? "null" : Names.quote(name)) + (typed ? ":" + field.type() : ""));
    }
    if (!renamed && !retyped) {
      return text;
    }
    return text + " AS " + (output.size() == 1 ? names.toString() : "(" + names + ")");
  }
}
