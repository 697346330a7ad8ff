package pigpipe.syntax;

import static pigpipe.syntax.TermReader.each;

import java.util.List;
import pigpipe.codec.Direction;
import pigpipe.syntax.ExpressionParser.AssignmentContext;
import pigpipe.syntax.ExpressionParser.BagOperatorContext;
import pigpipe.syntax.ExpressionParser.CrossBagsContext;
import pigpipe.syntax.ExpressionParser.DistinctBagContext;
import pigpipe.syntax.ExpressionParser.FilterBagContext;
import pigpipe.syntax.ExpressionParser.ForeachBagContext;
import pigpipe.syntax.ExpressionParser.ItemContext;
import pigpipe.syntax.ExpressionParser.ItemsContext;
import pigpipe.syntax.ExpressionParser.LimitBagContext;
import pigpipe.syntax.ExpressionParser.MemberContext;
import pigpipe.syntax.ExpressionParser.OrderBagContext;
import pigpipe.syntax.ExpressionParser.SortKeyContext;
import pigpipe.syntax.ExpressionParser.SortKeysContext;
import pigpipe.syntax.ExpressionParser.WholeProjectionContext;
import pigpipe.syntax.Term.Assignment;
import pigpipe.syntax.Term.Block;
import pigpipe.syntax.Term.Conversion;
import pigpipe.syntax.Term.Invocation;
import pigpipe.syntax.Term.Item;
import pigpipe.type.Schema;

/** Reads GENERATE lists, nested blocks and their operators from a parse tree. */
final class BlockReader {
  private final TermReader terms;
  private final OperandReader operands;

  BlockReader(TermReader terms) {
    this.terms = terms;
    this.operands = terms.operands();
  }

  Block block(WholeProjectionContext whole) {
    return whole.block() == null
        ? new Block(List.of(), items(whole.items()))
        : new Block(
            each(whole.block().assignment(), this::assignment), items(whole.block().items()));
  }

  List<Term.Key> keys(SortKeysContext keys) {
    return each(keys.sortKey(), this::key);
  }

  Term bagOperator(BagOperatorContext operator) {
    Place place = terms.place(operator);
    if (operator instanceof FilterBagContext filter) {
      Term bag = operands.postfix(filter.postfix());
      return new Term.Filter(place, bag, terms.expression(filter.expression()));
    } else if (operator instanceof OrderBagContext order) {
      return new Term.Order(place, operands.postfix(order.postfix()), keys(order.sortKeys()));
    } else if (operator instanceof DistinctBagContext distinct) {
      return new Term.Distinct(place, operands.postfix(distinct.postfix()));
    } else if (operator instanceof LimitBagContext limit) {
      return new Term.Limit(place, limitedBag(limit), terms.expression(limit.expression()));
    } else if (operator instanceof CrossBagsContext cross) {
      return new Term.Cross(place, each(cross.postfix(), operands::postfix));
    }
    var foreach = (ForeachBagContext) operator;
    return new Term.Foreach(place, operands.postfix(foreach.postfix()), items(foreach.items()));
  }

  private Term limitedBag(LimitBagContext limit) {
    Term bag =
        limit.column() != null
            ? operands.column(limit.column())
            : operands.parenthesized(limit.parenthesized());
    for (MemberContext member : limit.member()) {
      bag = operands.members(bag, member);
    }
    return bag;
  }

  private Assignment assignment(AssignmentContext assignment) {
    Term value =
        assignment.bagOperator() != null
            ? bagOperator(assignment.bagOperator())
            : terms.expression(assignment.expression());
    if (assignment.type() != null) {
      value = new Conversion(value.place(), terms.schemas().type(assignment.type()), value);
    }
    return new Assignment(Quoting.name(assignment.name().getText()), value);
  }

  private List<Item> items(ItemsContext items) {
    return each(items.item(), this::item);
  }

  private Item item(ItemContext item) {
    Term term = terms.argument(item.argument());
    Schema declared =
        item.field() == null ? null : terms.schemas().declaration(List.of(item.field()));
    String text = terms.text(item.argument());
    return term instanceof Invocation call && call.is("FLATTEN")
        ? new Item(call.onlyArgument(), text, true, declared)
        : new Item(term, text, false, declared);
  }

  private Term.Key key(SortKeyContext key) {
    boolean descending = key.DESC() != null;
    boolean nullsFirst = key.NULLS_FIRST() != null || (key.NULLS_LAST() == null && !descending);
    return new Term.Key(terms.argument(key.argument()), new Direction(descending, nullsFirst));
  }
}
