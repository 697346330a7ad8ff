package pigpipe.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.expr.Coercion;
import pigpipe.expr.Column;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Resolves a GENERATE list: its ranges, FLATTENs and AS clauses. */
record ItemBinder(Binder binder) {
  Projection bind(List<Term.Item> terms) {
    var items = new ArrayList<Item>();
    for (Term.Item term : terms) {
      var natural = new ArrayList<Item>();
      for (Expr expr : binder.expand(List.of(term.term()))) {
        natural.add(natural(expr, term));
      }
      Schema declared = term.declared();
      Place place = term.term().place();
      if (declared == null) {
        items.addAll(natural);
      } else if (natural.size() == 1) {
        items.add(declare(natural.get(0), declared, place));
      } else {
        checkWidth(natural.size(), declared, place);
        for (int i = 0; i < natural.size(); i++) {
          items.add(declare(natural.get(i), Schema.of(declared.field(i)), place));
        }
      }
    }
    return new Projection(items);
  }

  private Item natural(Expr expr, Term.Item term) {
    boolean flatten =
        term.flatten() && (expr.type().kind().isContainer() || expr.type().is(Kind.BYTEARRAY));
    String given = binder.givenName(term.term());
    if (given != null && !flatten && expr.type().is(Kind.BAG)) {
      return new Item(
          expr,
          false,
          Schema.of(new Field(given, Type.bag(tupleName(expr), expr.type().members()))));
    }
    String name = given != null ? given : expr.name(binder.row());
    if (name != null
        || !binder.scope().byHand()
        || expr instanceof ColumnRange
        || expr instanceof Column) {
      return Item.under(name, expr, flatten);
    }
    // By hand, a header says how a column was computed.
    return flatten && expr.type().members().isKnown()
        ? new Item(expr, true, expr.type().members())
        : Item.under(term.text(), expr, flatten);
  }

  /** The result of a nested operator calls its tuple what its first input does. */
  private static @Nullable String tupleName(Expr bag) {
    boolean derived = !bag.children().isEmpty() && bag.children().get(0).type().is(Kind.BAG);
    return derived ? tupleName(bag.children().get(0)) : bag.type().tupleName();
  }

  private Item declare(Item item, Schema declared, Place place) {
    Schema natural = item.output();
    boolean anyWidth =
        !natural.isKnown() || (item.flatten() && item.expr().type().is(Kind.BYTEARRAY));
    if (anyWidth) {
      return new Item(item.expr(), item.flatten(), declared);
    }
    if (!declared.isKnown()) {
      return item;
    }
    Schema output = merge(natural, declared, place);
    if (!item.flatten()) {
      Type type = output.type(0);
      binder.checkCast(natural.type(0), type, place);
      return new Item(
          natural.holdsSameAs(output) ? item.expr() : Coercion.to(item.expr(), type, binder.row()),
          false,
          output);
    }
    for (int i = 0; i < output.size(); i++) {
      binder.checkCast(natural.type(i), output.type(i), place);
    }
    return new Item(item.expr(), true, output);
  }

  /** The declared fields, with the types that they already have wherever AS gives none. */
  private static Schema merge(Schema natural, Schema declared, Place place) {
    if (!natural.isKnown() || !declared.isKnown()) {
      return declared.isKnown() ? declared : natural;
    }
    checkWidth(natural.size(), declared, place);
    var fields = new ArrayList<Field>();
    for (int i = 0; i < declared.size(); i++) {
      fields.add(declared.field(i).withType(merge(natural.type(i), declared.type(i), place)));
    }
    return Schema.of(fields);
  }

  private static Type merge(Type natural, Type declared, Place place) {
    if (declared.is(Kind.BYTEARRAY)) {
      return natural;
    }
    if (!natural.is(declared.kind())) {
      return declared;
    }
    return switch (declared.kind()) {
      case TUPLE -> Type.tuple(merge(natural.members(), declared.members(), place));
      case BAG ->
          Type.bag(
              declared.tupleName() != null ? declared.tupleName() : natural.tupleName(),
              merge(natural.members(), declared.members(), place));
      case MAP ->
          declared.mapValue().is(Kind.BYTEARRAY)
              ? natural
              : Type.map(merge(natural.mapValue(), declared.mapValue(), place));
      default -> declared;
    };
  }

  private static void checkWidth(int width, Schema declared, Place place) {
    if (width != declared.size()) {
      throw place
          .error(
              "this gives "
                  + width
                  + (width == 1 ? " field" : " fields")
                  + ", but AS names "
                  + declared.size())
          .hint(
              width == 1
                  ? "To open a tuple or bag into columns, write FLATTEN(...)."
                  : "Name each of them: AS (a, b, ...).");
    }
  }
}
