package pigpipe.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.expr.ColumnRange;
import pigpipe.type.Field;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Finds the columns that names, positions and ranges mean in a schema. */
final class Columns {
  private static final int MOST_LISTED = 20;

  private final Schema schema;
  private final boolean byHand;

  Columns(Schema schema, Scope scope) {
    this.schema = schema;
    this.byHand = scope.byHand();
  }

  /** The column's position, or -1 if no column has the name. */
  int find(Term.Reference reference) {
    if (reference instanceof Term.Index position) {
      if (schema.isKnown() && position.index() >= schema.size()) {
        throw position
            .place()
            .error(
                "there is no column $" + position.index() + ": the last is $" + (schema.size() - 1))
            .hint("Columns are counted from $0. " + listing())
            .aboutName();
      }
      return position.index();
    }
    String name = ((Term.Name) reference).name();
    List<Integer> found = schema.find(name);
    if (found.isEmpty() && (byHand || name.equalsIgnoreCase("group"))) {
      found = findInAnyCase(name);
    }
    if (found.size() > 1) {
      var choices = new StringJoiner(" or ", "Write ", ".");
      for (int index : found) {
        choices.add(schema.reference(index));
      }
      throw reference
          .place()
          .error("more than one column is called " + name)
          .hint(choices.toString())
          .aboutName();
    }
    return found.isEmpty() ? -1 : found.get(0);
  }

  int index(Term.Reference reference) {
    int index = find(reference);
    if (index < 0) {
      throw missing((Term.Name) reference, List.of());
    }
    return index;
  }

  /**
   * One past the last column of a range; {@link ColumnRange#OPEN} if that varies from row to row.
   */
  int end(Term.Range range) {
    if (range.last() == null) {
      return schema.isKnown() ? schema.size() : ColumnRange.OPEN;
    }
    int last = index(range.last());
    if (last < start(range)) {
      throw range
          .place()
          .error("this range ends before it starts")
          .hint("Name the earlier column first.");
    }
    return last + 1;
  }

  int start(Term.Range range) {
    return range.first() == null ? 0 : index(range.first());
  }

  /** The error for a name that is no column, and none of the other names that could stand there. */
  Failure missing(Term.Name name, Collection<String> others) {
    var candidates = new ArrayList<String>();
    for (int i = 0; i < schema.size(); i++) {
      String full = schema.field(i).name();
      if (full != null) {
        candidates.add(schema.reference(i));
        candidates.add(Names.quote(full));
      }
    }
    boolean unnamed = candidates.isEmpty();
    candidates.addAll(others);
    String advice =
        unnamed
            ? "The columns have no names: write $0, $1 and so on, or name them with "
                + (byHand ? "-H or --schema." : "AS.")
            : listing();
    return name.place()
        .error("there is no column " + Names.quote(name.name()))
        .hint((Suggestions.didYouMean(name.name(), candidates) + " " + advice).strip())
        .aboutName();
  }

  private List<Integer> findInAnyCase(String name) {
    var lowered = new ArrayList<Field>();
    for (Field field : schema.fields()) {
      lowered.add(
          field.name() == null ? field : field.withName(field.name().toLowerCase(Locale.ROOT)));
    }
    return Schema.of(lowered).find(name.toLowerCase(Locale.ROOT));
  }

  private String listing() {
    var names =
        new StringJoiner(
            ", ", "The columns are ", schema.size() > MOST_LISTED ? " and more." : ".");
    for (int i = 0; i < Math.min(schema.size(), MOST_LISTED); i++) {
      String name = schema.field(i).name();
      names.add(name == null ? schema.label(i) : Names.quote(name));
    }
    return names.toString();
  }
}
