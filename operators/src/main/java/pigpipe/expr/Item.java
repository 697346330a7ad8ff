package pigpipe.expr;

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
    Type type = expr.type();
    String name = nameOf(expr, row);
    if (expr instanceof ColumnRange) {
      return new Item(expr, false, Schema.UNKNOWN);
    }
    if (!flatten || !type.kind().isContainer()) {
      return new Item(expr, flatten, Schema.of(new Field(name, type)));
    }
    return new Item(expr, true, opened(type).qualified(name));
  }

  /** One value under the given name. */
  public static Item named(Expr expr, @Nullable String name) {
    return new Item(expr, false, Schema.of(new Field(name, expr.type())));
  }

  /** The name that Pig gives an expression's value: that of the column that it passes on. */
  public static @Nullable String nameOf(Expr expr, Schema row) {
    if (expr instanceof Column column) {
      return row.field(column.index()).name();
    }
    if (expr instanceof Member member) {
      return member.tuple().type().members().field(member.index()).name();
    }
    if (expr instanceof Scalar scalar) {
      return scalar.schema().field(scalar.index()).name();
    }
    if (expr instanceof Call call) {
      return call.column();
    }
    return expr instanceof Cast cast ? nameOf(cast.operand(), row) : null;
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
    boolean retyped = !natural.holdsSameAs(output);
    boolean renamed = false;
    var names = new StringJoiner(", ");
    for (int i = 0; i < output.size(); i++) {
      Field field = output.field(i);
      String name = field.name();
      if (name == null) {
        // AS cannot take a name away; whoever needs this column refers to it by position.
        return text;
      }
      boolean membersDiffer = !field.type().equals(natural.type(i));
      renamed |= membersDiffer || !name.equals(natural.field(i).name());
      names.add(retyped || membersDiffer ? field.toString() : Names.quote(name));
    }
    if (!renamed && !retyped) {
      return text;
    }
    return text + " AS " + (output.size() == 1 ? names.toString() : "(" + names + ")");
  }
}
