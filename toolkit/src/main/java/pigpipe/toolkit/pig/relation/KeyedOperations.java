package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.SortKey;
import pigpipe.graph.Hints;
import pigpipe.graph.Node;
import pigpipe.operator.group.Cubes;
import pigpipe.operator.group.Distinct;
import pigpipe.operator.group.Group;
import pigpipe.operator.join.Join;
import pigpipe.operator.order.Order;
import pigpipe.operator.order.Rank;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinLexer;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CrossContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CubeContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.DimensionsContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.DistinctContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.GroupContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.GroupInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.JoinContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.JoinInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.OperationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.OrderContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.PartitionerContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.RankContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.RelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.SortKeysContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StrategyContext;

/** The operations that bring rows together by key. */
final class KeyedOperations {
  private static final List<String> GROUP_METHODS = List.of("collected", "merge", "regular");
  private static final List<String> JOIN_METHODS =
      List.of("replicated", "skewed", "merge", "merge-sparse", "bloom", "hash", "default", "repl");

  private final Environment environment;
  private final Parsed parsed;
  private final Operations operations;

  KeyedOperations(Environment environment, Parsed parsed, Operations operations) {
    this.environment = environment;
    this.parsed = parsed;
    this.operations = operations;
  }

  Node build(OperationContext operation) {
    if (operation instanceof GroupContext group) {
      return group(group);
    } else if (operation instanceof JoinContext join) {
      return join(join);
    } else if (operation instanceof CrossContext cross) {
      return cross(cross);
    } else if (operation instanceof DistinctContext distinct) {
      return distinct(distinct);
    } else if (operation instanceof OrderContext order) {
      return order(order);
    } else if (operation instanceof RankContext rank) {
      return rank(rank);
    }
    return cube((CubeContext) operation);
  }

  private Node group(GroupContext group) {
    var inputs = new KeyedInputs(group.groupInput().size() == 1 ? "GROUP" : "COGROUP");
    boolean allAlike = true;
    for (GroupInputContext input : group.groupInput()) {
      allAlike &= input.ALL() != null;
    }
    for (GroupInputContext input : group.groupInput()) {
      Relation relation = operations.relation(input.relation());
      if (input.ALL() == null
          && input.argument().getText().equalsIgnoreCase("all")
          && relation.schema().find(input.argument().getText()).isEmpty()) {
        throw Failure.usage("ALL takes no BY")
            .hint("Write GROUP " + relation.name() + " ALL.")
            .at(parsed.position(input.argument()));
      }
      List<Expr> everything = allAlike ? List.of() : List.of(Constant.of("all"));
      List<Expr> keys = input.ALL() == null ? keys(relation, input.argument()) : everything;
      inputs.add(relation, keys, input.INNER() != null, parsed.position(input));
    }
    Node node = inputs.node(new Group(inputs.sides(), null), environment.aliases());
    return hinted(node, method(group.strategy(), GROUP_METHODS), group.strategy().partitioner());
  }

  private Node join(JoinContext join) {
    Token outer = outerSide(join);
    int kept = outer == null ? 0 : outer.getType();
    var inputs = new KeyedInputs("JOIN");
    for (int i = 0; i < join.joinInput().size(); i++) {
      JoinInputContext input = join.joinInput(i);
      Relation relation = operations.relation(input.relation());
      boolean inner = outer == null || kept == (i == 0 ? PigLatinLexer.LEFT : PigLatinLexer.RIGHT);
      if (!inner && !relation.schema().isKnown()) {
        throw Failure.usage(
                "an outer join fills in nulls for " + relation.name() + ", so it needs a schema")
            .hint("Name its columns with AS.")
            .at(parsed.position(input));
      }
      inputs.add(relation, keys(relation, input.argument()), inner, parsed.position(input));
    }
    String method = method(join.strategy(), JOIN_METHODS);
    // Every row of a replicated join's first input meets the others, so only it can be kept whole.
    boolean replicated = method.startsWith("repl") && (outer == null || kept == PigLatinLexer.LEFT);
    Node node =
        inputs.node(new Join(inputs.sides(), Join.Kind.ROWS, replicated), environment.aliases());
    return hinted(node, method, join.strategy().partitioner());
  }

  /** The word LEFT, RIGHT or FULL, if the join has one. */
  private @Nullable Token outerSide(JoinContext join) {
    List<JoinInputContext> inputs = join.joinInput();
    if (inputs.size() == 1) {
      throw Failure.usage("a JOIN takes two inputs or more").hint("Write JOIN a BY key, b BY key.");
    }
    for (int i = 0; i < inputs.size(); i++) {
      Token side = inputs.get(i).side;
      if (side != null && inputs.size() > 2) {
        throw Failure.usage("an outer join takes exactly two inputs")
            .hint("Join two of them, then join the result with the next.")
            .at(parsed.position(side));
      }
      if (side != null && i > 0) {
        throw Failure.usage(side.getText() + " belongs after the first input's key")
            .hint("Write JOIN a BY key " + side.getText() + " OUTER, b BY key.")
            .at(parsed.position(side));
      }
    }
    return inputs.get(0).side;
  }

  private Node cross(CrossContext cross) {
    var inputs = new KeyedInputs("CROSS");
    var seen = new HashSet<Node>();
    for (RelationContext input : cross.relation()) {
      Relation relation = operations.relation(input);
      if (seen.add(relation.node())) {
        inputs.add(relation, List.of(), true, parsed.position(input));
      } else {
        environment.warn(
            Failure.usage("as in Pig, CROSS takes " + relation.name() + " only once")
                .hint(KeyedInputs.copyHint(relation))
                .at(parsed.position(input)));
      }
    }
    Node node = inputs.node(new Join(inputs.sides(), Join.Kind.ROWS, false), environment.aliases());
    return hinted(node, "", cross.partitioner());
  }

  private Node distinct(DistinctContext distinct) {
    Relation input = operations.relation(distinct.relation());
    List<Expr> keys = distinct.arguments() == null ? List.of() : keys(input, distinct.arguments());
    return hinted(operations.over(input, new Distinct(keys)), "", distinct.partitioner());
  }

  private Node order(OrderContext order) {
    if (order.using() != null) {
      throw Failure.usage("ORDER with a comparator class is not supported")
          .hint("Compute a sort key with FOREACH, and order by that.")
          .at(parsed.position(order.using()));
    }
    Relation input = operations.relation(order.relation());
    List<SortKey> keys = sortKeys(input, order.sortKeys());
    return operations.over(input, new Order(keys, Order.ALL));
  }

  private Node rank(RankContext rank) {
    Relation input = operations.relation(rank.relation());
    List<SortKey> keys = rank.sortKeys() == null ? List.of() : sortKeys(input, rank.sortKeys());
    return operations.over(input, new Rank(keys, rank.DENSE() != null, "rank_" + input.name()));
  }

  private Node cube(CubeContext cube) {
    Relation input = operations.relation(cube.relation());
    var clauses = new ArrayList<Cubes.Dimensions>();
    for (DimensionsContext clause : cube.dimensions()) {
      List<Expr> keys = keys(input, clause.arguments());
      if (!Exprs.scalars(keys).isEmpty()) {
        throw Failure.usage("a dimension cannot use a scalar")
            .hint("Compute the dimension with FOREACH first.")
            .at(parsed.position(clause));
      }
      clauses.add(new Cubes.Dimensions(clause.ROLLUP() != null, keys));
    }
    return Cubes.of(input.node(), clauses);
  }

  private List<Expr> keys(Relation input, ParserRuleContext keys) {
    return environment.resolver(input.schema()).keys(parsed.span(keys));
  }

  private List<SortKey> sortKeys(Relation input, SortKeysContext keys) {
    return environment.resolver(input.schema()).sortKeys(parsed.span(keys));
  }

  private String method(StrategyContext strategy, List<String> known) {
    if (strategy.STRING() == null) {
      return "";
    }
    Token token = strategy.STRING().getSymbol();
    String method = parsed.string(token).toLowerCase(Locale.ROOT);
    if (!known.contains(method)) {
      String nearest = Suggestions.didYouMean(method, known);
      throw Failure.usage("there is no method " + token.getText())
          .hint(nearest.isEmpty() ? "Choose from " + String.join(", ", known) + "." : nearest)
          .at(parsed.position(token));
    }
    return method;
  }

  private Node hinted(Node node, String method, @Nullable PartitionerContext partitioner) {
    IntFunction<Expr> reducer =
        partitioner == null
            ? null
            : environment.schedule().userCode().partitioner(partitioner.postfix().getText());
    return node.withHints(new Hints(0, method, reducer));
  }
}
