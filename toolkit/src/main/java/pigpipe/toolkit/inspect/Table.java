package pigpipe.toolkit.inspect;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.text.Alignment;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Example rows under their columns' names and types. Long values are cut short. */
record Table(List<String> names, List<String> types, List<List<String>> rows) {
  private static final int LONGEST_VALUE = 40;
  private static final int LONGEST_CONTAINER = 72;

  static Table of(Schema schema, List<List<String>> rows) {
    int width = schema.size();
    for (List<String> row : rows) {
      width = Math.max(width, row.size());
    }
    var names = new ArrayList<String>();
    var types = new ArrayList<String>();
    for (int i = 0; i < width; i++) {
      names.add(Names.visible(schema.reference(i)));
      types.add(schema.type(i).kind().toString());
    }
    return new Table(names, types, rows);
  }

  static List<String> cells(Tuple row) {
    var cells = new ArrayList<String>();
    for (int i = 0; i < row.size(); i++) {
      cells.add(cell(row.get(i)));
    }
    return cells;
  }

  static String cell(@Nullable Object value) {
    if (value == null) {
      return "(null)";
    }
    var text = new StringBuilder();
    append(value, text);
    int longest = Values.kindOf(value).isContainer() ? LONGEST_CONTAINER : LONGEST_VALUE;
    return Names.visible(
        text.codePointCount(0, text.length()) <= longest
            ? text.toString()
            : text.substring(0, text.offsetByCodePoints(0, longest - 3)) + "...");
  }

  /** The table in plain text, each line indented. */
  String text() {
    var lines = new ArrayList<>(types.isEmpty() ? List.of(names) : List.of(names, types));
    lines.addAll(rows);
    var alignment = new Alignment();
    lines.forEach(alignment::measure);
    lines.add(lines.size() - rows.size(), alignment.rule());
    var text = new StringBuilder();
    for (List<String> line : lines) {
      text.append("  ").append(alignment.line(line, " | ", column -> false)).append('\n');
    }
    return names.isEmpty() ? "" : text.toString();
  }

  /** Stops early, because a bag may be larger than memory. */
  private static void append(@Nullable Object value, StringBuilder text) {
    if (value instanceof Bag bag) {
      text.append('{');
      for (Iterator<Tuple> tuples = bag.iterator();
          tuples.hasNext() && text.length() <= 2 * LONGEST_CONTAINER; ) {
        append(tuples.next(), text);
        text.append(tuples.hasNext() ? "," : "");
      }
      text.append('}');
    } else if (value instanceof Tuple tuple) {
      text.append('(');
      for (int i = 0; i < tuple.size(); i++) {
        append(tuple.get(i), text.append(i == 0 ? "" : ","));
      }
      text.append(')');
    } else {
      text.append(ValuePrinter.print(value));
    }
  }
}
