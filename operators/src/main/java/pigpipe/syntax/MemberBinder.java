package pigpipe.syntax;

import java.util.ArrayList;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.expr.Coercion;
import pigpipe.expr.Expr;
import pigpipe.expr.MapLookup;
import pigpipe.expr.Member;
import pigpipe.expr.Printer;
import pigpipe.expr.Scalar;
import pigpipe.expr.TupleProjection;
import pigpipe.expr.nested.BagProjection;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Resolves {@code a.b}, {@code a.(b, c)} and {@code a#'b'}. */
record MemberBinder(Binder binder) {
  Expr bind(Term.Members term) {
    Expr base =
        term.base() instanceof Term.Name name ? binder.find(name) : binder.bind(term.base());
    if (base == null) {
      return scalar((Term.Name) term.base(), term);
    }
    if (Coercion.isUntyped(base.type())) {
      base = Coercion.to(base, Type.of(Kind.TUPLE), binder.row());
    }
    if (!base.type().is(Kind.BAG) && !base.type().is(Kind.TUPLE)) {
      throw term.place()
          .error("only a tuple or a bag has fields, and this is " + Binder.withArticle(base.type()))
          .hint(base.type().is(Kind.MAP) ? "Look a key up with #, as in tags#'red'." : "");
    }
    var columns = new Columns(base.type().members(), binder.scope());
    var indexes = new ArrayList<Integer>();
    for (Term.Reference member : term.members()) {
      indexes.add(columns.index(member));
    }
    if (base.type().is(Kind.BAG)) {
      return new BagProjection(base, indexes);
    }
    return indexes.size() == 1
        ? new Member(base, indexes.get(0))
        : new TupleProjection(base, indexes);
  }

  Expr bind(Term.Lookup term) {
    Expr map = binder.bind(term.map());
    if (Coercion.isUntyped(map.type())) {
      map = Coercion.to(map, Type.of(Kind.MAP), binder.row());
    }
    if (!map.type().is(Kind.MAP)) {
      throw term.place()
          .error("# looks a key up in a map, and this is " + Binder.withArticle(map.type()));
    }
    if (!(term.key() instanceof Term.Literal literal && literal.value() instanceof String key)) {
      throw term.key()
          .place()
          .error("a map's key must be a string in single quotes")
          .hint("To match keys against a column, FLATTEN the map and filter its rows.");
    }
    return new MapLookup(map, key);
  }

  private Expr scalar(Term.Name relation, Term.Members term) {
    Map<String, Schema> relations = binder.scope().script().relations();
    Schema schema = relations.get(relation.name());
    Term.Reference member = term.members().get(0);
    String joined = member instanceof Term.Name name ? relation.name() + "::" + name.name() : "";
    boolean meantJoined = !joined.isEmpty() && !binder.row().find(joined).isEmpty();
    String advice = "For the column of these rows, write " + joined + ".";
    if (schema == null) {
      Failure failure = binder.missing(relation, relations.keySet());
      throw meantJoined ? failure.hint(advice) : failure;
    }
    if (term.members().size() > 1) {
      throw term.place().error("a relation that is used as a scalar gives one field at a time");
    }
    var scalar =
        new Scalar(relation.name(), schema, new Columns(schema, binder.scope()).index(member));
    if (meantJoined) {
      String text = new Printer(binder.row()).print(scalar);
      binder
          .scope()
          .warn(
              relation
                  .place()
                  .error(
                      text
                          + " reads the relation "
                          + relation.name()
                          + " as a scalar, and fails if it has more than one row")
                  .hint(advice));
    }
    return scalar;
  }
}
