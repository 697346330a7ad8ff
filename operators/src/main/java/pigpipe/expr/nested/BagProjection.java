package pigpipe.expr.nested;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Some columns of a bag, as in {@code rows.cost} or {@code rows.(shop, cost)}. */
public record BagProjection(Expr bag, List<Integer> columns) implements RowWise {
  @Override
  public Type type() {
    var fields = new ArrayList<Field>();
    for (int column : columns) {
      fields.add(bag.type().members().field(column));
    }
    return Type.bag(Schema.of(fields));
  }

  @Override
  public Bags.Visitor visitor(Batch enclosing, Context context, Bags.Visitor out) {
    int[] indexes = new int[columns.size()];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = columns.get(i);
    }
    return (members, owners) -> out.visit(members.project(indexes), owners);
  }

  @Override
  public String print(Printer printer) {
    var names = columns.size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "(", ")");
    for (int column : columns) {
      names.add(bag.type().members().reference(column));
    }
    return printer.atLeast(Precedence.PRIMARY, bag) + "." + names;
  }

  @Override
  public List<Expr> children() {
    return List.of(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new BagProjection(children.get(0), columns);
  }
}
