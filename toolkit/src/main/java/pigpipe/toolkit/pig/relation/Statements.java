package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.expr.IsNull;
import pigpipe.expr.Logical;
import pigpipe.expr.Not;
import pigpipe.graph.Node;
import pigpipe.operator.Assert;
import pigpipe.syntax.Resolver;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssertionContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssignOperationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssignRelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.DefineFunctionContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.NameContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.RelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.SplitBranchContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.SplitContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StatementContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StoreContext;
import pigpipe.type.Schema;

/** Carries out a statement that defines relations or functions, or stores a relation. */
public final class Statements {
  private final Environment environment;
  private final Aliases aliases;
  private final Parsed parsed;
  private final Operations operations;

  public Statements(Environment environment, Parsed parsed) {
    this.environment = environment;
    this.aliases = environment.aliases();
    this.parsed = parsed;
    this.operations = new Operations(environment, parsed);
  }

  public void analyse(StatementContext statement) {
    if (statement instanceof AssignOperationContext assign) {
      String alias = alias(assign.target);
      aliases.define(alias, operations.operation(assign.operation(), assign.parallel(), alias));
    } else if (statement instanceof AssignRelationContext assign) {
      rename(alias(assign.target), assign.relation());
    } else if (statement instanceof StoreContext store) {
      store(store);
    } else if (statement instanceof SplitContext split) {
      split(split);
    } else if (statement instanceof AssertionContext assertion) {
      assertion(assertion);
    } else if (statement instanceof DefineFunctionContext define) {
      environment.defineFunction(
          Parsed.name(define.name()), Resolver.functionSpec(parsed.span(define.postfix())));
    } else {
      new Streaming(environment, parsed).define((PigLatinParser.DefineCommandContext) statement);
    }
  }

  private void rename(String alias, RelationContext relation) {
    aliases.define(
        alias,
        relation.operation() == null
            ? operations.relation(relation)
            : operations.operation(relation.operation(), relation.parallel(), alias));
  }

  private void store(StoreContext store) {
    Relation relation = operations.relation(store.relation());
    new Storage(environment, parsed).store(store, relation);
    if (store.target != null) {
      aliases.define(alias(store.target), relation);
    }
  }

  /**
   * Each branch is a FILTER. All are built before any is named, since one may take the input's
   * name.
   */
  private void split(SplitContext split) {
    Relation input = operations.relation(split.relation());
    var conditions = new ArrayList<Expr>();
    for (SplitBranchContext branch : split.splitBranch()) {
      if (branch.expression() != null) {
        conditions.add(operations.condition(input, branch.expression()));
      }
    }
    if (conditions.isEmpty() || conditions.size() < split.splitBranch().size() - 1) {
      throw Failure.usage("a SPLIT needs a branch with IF, and can have only one OTHERWISE");
    }
    if (environment.listener().wantsAdvice() && conditions.size() == split.splitBranch().size()) {
      adviseOnGaps(conditions, input.schema(), split);
    }
    var branches = new ArrayList<Relation>();
    Iterator<Expr> next = conditions.iterator();
    for (SplitBranchContext branch : split.splitBranch()) {
      Expr condition =
          branch.expression() == null ? otherwise(conditions, branch.ALL() != null) : next.next();
      String alias = Parsed.name(branch.name());
      branches.add(
          new Relation(
              alias,
              operations.filter(input, condition).withAlias(alias).at(parsed.position(branch))));
    }
    for (Relation branch : branches) {
      aliases.define(branch.name(), branch);
    }
  }

  private void adviseOnGaps(List<Expr> conditions, Schema row, SplitContext split) {
    String gap = SplitGaps.find(conditions, row);
    if (gap != null) {
      environment.warn(
          Failure.usage("this SPLIT leaves rows out: no branch takes one in which " + gap)
              .hint("To keep such rows, add a branch: rest OTHERWISE.")
              .at(parsed.position(split)));
    }
  }

  private static Expr otherwise(List<Expr> conditions, boolean withNulls) {
    Expr any = Logical.of(Logical.Operator.OR, conditions);
    return withNulls
        ? Logical.of(Logical.Operator.OR, List.of(new Not(any), new IsNull(any)))
        : new Not(any);
  }

  /** As in Pig, the alias now means the checked rows, so rows that nothing uses are not checked. */
  private void assertion(AssertionContext assertion) {
    RelationContext named = assertion.relation();
    Relation input = operations.relation(named);
    Expr condition = operations.condition(input, assertion.expression());
    String message =
        assertion.STRING() == null ? "" : parsed.string(assertion.STRING().getSymbol());
    Node node =
        operations
            .over(input, new Assert(condition, message))
            .withAlias(input.name())
            .at(parsed.position(assertion));
    if (named.operation() != null) {
      throw Failure.usage("ASSERT takes an alias")
          .hint("Give the relation a name first.")
          .at(parsed.position(named));
    }
    aliases.define(
        named.name() == null ? aliases.latest() : Parsed.name(named.name()),
        new Relation(input.name(), node));
  }

  private static String alias(@Nullable NameContext target) {
    return target == null ? Aliases.UNNAMED : Parsed.name(target);
  }
}
