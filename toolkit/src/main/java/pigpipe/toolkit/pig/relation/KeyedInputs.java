package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.expr.Coercion;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Printer;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.keyed.Side;
import pigpipe.type.Type;

/** The inputs of a GROUP, JOIN or CROSS, whose keys must agree in number and type. */
final class KeyedInputs {
  private final String operation;
  private final List<Relation> relations = new ArrayList<>();
  private final List<Side> sides = new ArrayList<>();
  private final List<Type> keyTypes = new ArrayList<>();

  KeyedInputs(String operation) {
    this.operation = operation;
  }

  static String copyHint(Relation relation) {
    String name = relation.name();
    return "Make a second relation first: " + name + "2 = FOREACH " + name + " GENERATE *;";
  }

  void add(Relation relation, List<Expr> keys, boolean inner, Position position) {
    for (Relation earlier : relations) {
      if (earlier.name().equals(relation.name())) {
        throw Failure.usage(operation + " cannot take " + relation.name() + " twice")
            .hint(copyHint(relation))
            .at(position);
      }
    }
    if (relations.isEmpty()) {
      keyTypes.addAll(Exprs.types(keys));
    }
    if (keys.size() != keyTypes.size()) {
      throw Failure.usage(
              "every input of a "
                  + operation
                  + " needs the same number of keys: "
                  + relations.get(0).name()
                  + " has "
                  + keyTypes.size()
                  + " and "
                  + relation.name()
                  + " has "
                  + keys.size())
          .at(position);
    }
    for (int i = 0; i < keys.size(); i++) {
      keyTypes.set(i, common(keyTypes.get(i), keys.get(i), relation, position));
    }
    relations.add(relation);
    sides.add(new Side(relation.name(), keys, inner));
  }

  /** The sides, with each key cast to the type that it shares with the others. */
  List<Side> sides() {
    var cast = new ArrayList<Side>();
    for (int input = 0; input < sides.size(); input++) {
      Side side = sides.get(input);
      var keys = new ArrayList<Expr>();
      for (int i = 0; i < keyTypes.size(); i++) {
        keys.add(Coercion.to(side.keys().get(i), keyTypes.get(i), relations.get(input).schema()));
      }
      cast.add(new Side(side.name(), keys, side.inner()));
    }
    return cast;
  }

  Node node(Operator operator, Aliases aliases) {
    var inputs = new ArrayList<Node>();
    for (Relation relation : relations) {
      inputs.add(relation.node());
    }
    return aliases.withScalars(Node.of(operator, inputs));
  }

  private static Type common(Type earlier, Expr key, Relation relation, Position position) {
    Type common = Coercion.common(earlier, key.type());
    if (common == null) {
      String text = new Printer(relation.schema()).print(key);
      throw Failure.usage(
              "the key "
                  + text
                  + " of "
                  + relation.name()
                  + " is "
                  + key.type()
                  + ", and cannot be matched with "
                  + earlier)
          .hint("Cast one of the keys, as in (" + earlier + ") " + text + ".")
          .at(position);
    }
    return common;
  }
}
