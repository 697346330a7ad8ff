package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Comparison;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Projection;
import pigpipe.function.Functions;
import pigpipe.function.Invocation;
import pigpipe.graph.Hints;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.Limit;
import pigpipe.operator.Unions;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.BlockContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.ExpressionContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.FilterContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.ForeachContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.GroupInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.JoinInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.LimitContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.LoadContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.MapReduceContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.OperationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.ParallelContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.RelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.SampleContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StreamContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.UnionContext;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Builds the relations of one statement: those that it names and those that it writes inline. */
final class Operations {
  private final Environment environment;
  private final Aliases aliases;
  private final Parsed parsed;

  Operations(Environment environment, Parsed parsed) {
    this.environment = environment;
    this.aliases = environment.aliases();
    this.parsed = parsed;
  }

  Relation relation(RelationContext relation) {
    if (relation.operation() != null) {
      return operation(relation.operation(), relation.parallel(), inlineName(relation));
    }
    try {
      return aliases.get(
          relation.previous == null ? Parsed.name(relation.name()) : aliases.latest());
    } catch (Failure failure) {
      throw failure.at(parsed.position(relation));
    }
  }

  Relation operation(OperationContext operation, @Nullable ParallelContext parallel, String alias) {
    try {
      if (operation instanceof LoadContext load) {
        return new Relation(alias, new Storage(environment, parsed).load(load, alias));
      }
      if (operation instanceof MapReduceContext job) {
        return new Relation(
            alias, NativeJob.analyse(job, relation(job.relation()), alias, environment, parsed));
      }
      Node node = build(operation).withAlias(alias).at(parsed.position(operation));
      if (parallel != null) {
        Hints hints = node.hints();
        node = node.withHints(new Hints(reducers(parallel), hints.method(), hints.partitioner()));
      }
      return new Relation(alias, node, block(operation, node));
    } catch (Failure failure) {
      throw failure.at(parsed.position(operation));
    }
  }

  Node filter(Relation input, Expr condition) {
    return over(input, new Filter(condition));
  }

  /** An operator of one input, with the scalars that its expressions use. */
  Node over(Relation input, Operator operator) {
    return aliases.withScalars(Node.of(operator, input.node()));
  }

  Expr condition(Relation input, ExpressionContext condition) {
    return environment.resolver(input.schema()).condition(parsed.span(condition));
  }

  private Node build(OperationContext operation) {
    if (operation instanceof FilterContext filter) {
      Relation input = relation(filter.relation());
      return filter(input, condition(input, filter.expression()));
    } else if (operation instanceof ForeachContext foreach) {
      Relation input = relation(foreach.relation());
      Projection projection =
          environment.resolver(input.schema()).projection(parsed.span(foreach.projection()));
      refuseDuplicates(projection.schema(), foreach);
      return over(input, new Foreach(projection));
    } else if (operation instanceof LimitContext limit) {
      return limit(limit);
    } else if (operation instanceof SampleContext sample) {
      return sample(sample);
    } else if (operation instanceof UnionContext union) {
      return union(union);
    } else if (operation instanceof StreamContext stream) {
      return new Streaming(environment, parsed).stream(stream, relation(stream.relation()));
    }
    return new KeyedOperations(environment, parsed, this).build(operation);
  }

  private void refuseDuplicates(Schema schema, ForeachContext foreach) {
    var names = new HashSet<String>();
    for (Field field : schema.fields()) {
      // A name that was made from the lack of one is not the script's choice.
      if (field.name() != null
          && !names.add(field.name())
          && !field.name().matches(".*(null::.*|_null)")) {
        throw Failure.usage("two columns are named " + field.name())
            .hint("Rename one of them with AS.")
            .at(parsed.position(foreach.projection()));
      }
    }
  }

  private Relation.@Nullable Block block(OperationContext operation, Node node) {
    if (!(operation instanceof ForeachContext foreach) || foreach.projection().block() == null) {
      return null;
    }
    BlockContext block = foreach.projection().block();
    String text =
        parsed
            .source()
            .text()
            .substring(
                parsed.index(block.getStart().getStartIndex()),
                parsed.index(block.GENERATE().getSymbol().getStartIndex()));
    return new Relation.Block(environment.resolver(node.inputs().get(0).schema()), text);
  }

  private Node limit(LimitContext limit) {
    Relation input = relation(limit.relation());
    Expr count = amount(limit.expression(), Type.LONG);
    if (count instanceof Constant constant && constant.value() instanceof Long value && value < 0) {
      throw Failure.usage("a LIMIT cannot be negative").at(parsed.position(limit.expression()));
    }
    return over(input, new Limit(count));
  }

  private Node sample(SampleContext sample) {
    Relation input = relation(sample.relation());
    Expr share = amount(sample.expression(), Type.DOUBLE);
    if (share instanceof Constant constant
        && constant.value() instanceof Double value
        && value > 1) {
      environment.warn(
          Failure.usage("this SAMPLE keeps every row")
              .hint("Its size is a fraction: 0.1 keeps about a tenth.")
              .at(parsed.position(sample.expression())));
    }
    Expr random =
        Functions.bind(new Invocation("RANDOM", List.of(), List.of(), input.schema(), false));
    return filter(input, new Comparison(Comparison.Operator.LESS, random, share));
  }

  /** A number that is the same for every row: it can use scalars, but no column. */
  private Expr amount(ExpressionContext amount, Type type) {
    return environment.resolver(Schema.of()).expression(parsed.span(amount), type);
  }

  private Node union(UnionContext union) {
    var inputs = new ArrayList<Node>();
    for (RelationContext input : union.relation()) {
      inputs.add(relation(input).node());
    }
    return union.ONSCHEMA() == null ? Unions.byPosition(inputs) : Unions.byName(inputs);
  }

  private int reducers(ParallelContext parallel) {
    try {
      return Integer.parseInt(parallel.NUMBER().getText());
    } catch (NumberFormatException e) {
      throw Failure.usage("PARALLEL takes a whole number of reducers")
          .at(parsed.position(parallel));
    }
  }

  /** Pig gives an inline relation a name that no script can write. Here it keeps its input's. */
  private String inlineName(ParserRuleContext rule) {
    if (rule instanceof RelationContext named && named.operation() == null) {
      return relation(named).name();
    }
    for (ParserRuleContext child : rule.getRuleContexts(ParserRuleContext.class)) {
      if (child instanceof RelationContext
          || child instanceof OperationContext
          || child instanceof GroupInputContext
          || child instanceof JoinInputContext) {
        return inlineName(child);
      }
    }
    return "loaded";
  }
}
