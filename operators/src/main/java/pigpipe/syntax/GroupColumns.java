package pigpipe.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Cast;
import pigpipe.expr.Column;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.expr.Member;
import pigpipe.expr.Printer;
import pigpipe.expr.nested.BagProjection;
import pigpipe.type.Schema;

/** By hand, lets {@code --generate} name the columns of a group's inputs directly. */
final class GroupColumns {
  private final Scope scope;

  /** A column of one of the inputs. */
  private record Found(int input, int column) {}

  GroupColumns(Scope scope) {
    this.scope = scope;
  }

  int inputs() {
    return scope.groupKeys().size();
  }

  Expr bag(int input) {
    return Column.of(scope.row(), input + 1);
  }

  /** The key, a bag, a part of the key, or a column over the group; null if none has the name. */
  @Nullable Expr find(Term.Reference reference) {
    int own = ownColumn(reference);
    if (own >= 0) {
      return Column.of(scope.row(), own);
    }
    Found found = locate(reference);
    return found == null ? null : keyOrValues(found);
  }

  /**
   * An input column over the group, even if it is a key; null if the reference means no input
   * column.
   */
  @Nullable Expr values(Term.Reference reference) {
    Found found = ownColumn(reference) >= 0 ? null : locate(reference);
    return found == null ? null : values(found);
  }

  @Nullable String name(Term.Reference reference) {
    Found found = ownColumn(reference) >= 0 ? null : locate(reference);
    return found == null ? null : members(found.input).field(found.column).name();
  }

  List<Expr> range(Term.Range range) {
    var columns = new Columns(members(0), scope);
    int end = columns.end(range);
    if (end == ColumnRange.OPEN) {
      throw range.place().error("without a schema, this range needs its last column");
    }
    var exprs = new ArrayList<Expr>();
    for (int column = columns.start(range); column < end; column++) {
      exprs.add(keyOrValues(new Found(0, column)));
    }
    return exprs;
  }

  Failure missing(Term.Name name, Collection<String> others) {
    var candidates = new ArrayList<>(others);
    for (int i = 0; i < scope.row().size(); i++) {
      candidates.add(scope.row().label(i));
    }
    return new Columns(members(0), scope).missing(name, candidates);
  }

  /** The position of the key or a bag in the grouped row, or -1. */
  private int ownColumn(Term.Reference reference) {
    if (!(reference instanceof Term.Name name) || name.backticked()) {
      return -1;
    }
    boolean exact = !scope.row().find(name.name()).isEmpty();
    return exact || locate(name) == null ? new Columns(scope.row(), scope).find(name) : -1;
  }

  private @Nullable Found locate(Term.Reference reference) {
    Found first = null;
    for (int input = 0; input < (reference instanceof Term.Index ? 1 : inputs()); input++) {
      int column = new Columns(members(input), scope).find(reference);
      if (column < 0) {
        continue;
      }
      var found = new Found(input, column);
      if (first == null) {
        first = found;
      } else if (keyPart(first) < 0 || keyPart(first) != keyPart(found)) {
        throw reference
            .place()
            .error("more than one input has this column")
            .hint("Write " + qualified(first) + " or " + qualified(found) + ".");
      }
    }
    return first;
  }

  private Expr keyOrValues(Found found) {
    int part = keyPart(found);
    if (part < 0) {
      return values(found);
    }
    Expr key = Column.of(scope.row(), 0);
    return scope.groupKeys().get(found.input).size() == 1 ? key : new Member(key, part);
  }

  private int keyPart(Found found) {
    List<Expr> keys = scope.groupKeys().get(found.input);
    for (int part = 0; part < keys.size(); part++) {
      Expr key = keys.get(part) instanceof Cast cast ? cast.operand() : keys.get(part);
      if (key instanceof Column column && column.index() == found.column) {
        return part;
      }
    }
    return -1;
  }

  private Expr values(Found found) {
    return new BagProjection(bag(found.input), List.of(found.column));
  }

  private String qualified(Found found) {
    return new Printer(scope.row()).print(values(found));
  }

  private Schema members(int input) {
    return bag(input).type().members();
  }
}
