package pigpipe.operator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Rows;
import pigpipe.error.Failure;
import pigpipe.expr.Coercion;
import pigpipe.expr.Column;
import pigpipe.expr.Constant;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.graph.Node;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Works out the schema of a UNION, and converts its inputs to it. */
public final class Unions {
  private Unions() {}

  /** Matches columns by position. Inputs of different widths give rows without a schema. */
  public static Node byPosition(List<Node> inputs) {
    Schema first = inputs.get(0).schema();
    for (Node input : inputs) {
      if (!input.schema().isKnown() || input.schema().size() != first.size()) {
        return Node.of(new Union(Schema.UNKNOWN), inputs);
      }
    }
    var fields = new ArrayList<>(first.fields());
    for (Node input : inputs) {
      for (int i = 0; i < fields.size(); i++) {
        Field other = input.schema().field(i);
        String name = merge(fields.get(i).name(), other.name());
        fields.set(i, new Field(name, merge(fields.get(i).type(), other.type(), first.label(i))));
      }
    }
    int[] positions = Rows.range(0, fields.size());
    return unite(inputs, Collections.nCopies(inputs.size(), positions), Schema.of(fields));
  }

  /** Matches columns by name, as ONSCHEMA does. A column that an input lacks is null. */
  public static Node byName(List<Node> inputs) {
    var fields = new ArrayList<Field>();
    var positions = new ArrayList<int[]>();
    for (Node input : inputs) {
      Schema schema = input.schema();
      if (!schema.isKnown()) {
        throw Failure.usage("UNION ONSCHEMA needs a schema on every input")
            .hint("Name the columns with AS, or use a plain UNION.");
      }
      Schema earlier = Schema.of(fields);
      int[] places = new int[schema.size()];
      for (int i = 0; i < places.length; i++) {
        places[i] = add(schema, i, earlier, fields);
      }
      positions.add(places);
    }
    return unite(inputs, positions, Schema.of(fields));
  }

  /** Merges one column into the result's fields, and returns its position there. */
  private static int add(Schema input, int column, Schema earlier, List<Field> fields) {
    Field field = input.field(column);
    String name = field.name();
    if (name == null) {
      throw Failure.usage("UNION ONSCHEMA matches by name, and column $" + column + " has none")
          .hint("Name it with AS.");
    }
    int position = match(name, input, earlier);
    if (position < 0) {
      fields.add(field);
      return fields.size() - 1;
    }

    Type type = merge(fields.get(position).type(), field.type(), name);
    fields.set(position, new Field(merge(earlier.label(position), name), type));
    return position;
  }

  /** The earlier column with this name, or with the same name but for a prefix such as a::. */
  private static int match(String name, Schema input, Schema earlier) {
    var found = new ArrayList<>(earlier.find(name));
    for (int at = name.indexOf("::"); found.isEmpty() && at >= 0; at = name.indexOf("::", at + 2)) {
      String shorter = name.substring(at + 2);
      found.addAll(earlier.find(shorter));
      found.removeIf(position -> !earlier.label(position).equals(shorter));
    }
    if (found.isEmpty()) {
      return -1;
    }
    String other = earlier.label(found.get(0));
    List<Integer> rivals = input.find(other);
    if (!other.equals(name) && !rivals.isEmpty() && input.label(rivals.get(0)).equals(other)) {
      return -1;
    }
    if (found.size() > 1 || rivals.size() > 1) {
      throw Failure.usage(
              "in UNION ONSCHEMA, "
                  + (found.size() > 1 ? name : other)
                  + " matches more than one column")
          .hint("Rename the columns with FOREACH first.");
    }
    return found.get(0);
  }

  /** The first name, without any prefix that the second lacks. */
  private static @Nullable String merge(@Nullable String first, @Nullable String second) {
    return first == null || first.endsWith("::" + second) ? second : first;
  }

  private static Type merge(Type a, Type b, String column) {
    if (a.holdsSameAs(b)) {
      return a;
    }
    // As in Pig, containers whose members differ lose their members' types.
    Type merged = a.kind() == b.kind() ? Type.of(a.kind()) : Coercion.common(a, b);
    if (merged == null) {
      throw Failure.usage(
              "column "
                  + column
                  + " is "
                  + a
                  + " in one input of the UNION and "
                  + b
                  + " in another")
          .hint("Cast one of them in a FOREACH first.");
    }
    return merged;
  }

  private static Node unite(List<Node> inputs, List<int[]> positions, Schema schema) {
    var converted = new ArrayList<Node>();
    for (int i = 0; i < inputs.size(); i++) {
      converted.add(convert(inputs.get(i), positions.get(i), schema));
    }
    return Node.of(new Union(schema), converted);
  }

  private static Node convert(Node input, int[] positions, Schema schema) {
    Schema row = input.schema();
    if (row.holdsSameAs(schema) && Arrays.equals(positions, Rows.range(0, schema.size()))) {
      return input;
    }
    var items = new ArrayList<Item>();
    for (Field field : schema.fields()) {
      items.add(Item.named(new Constant(null, field.type()), field.name()));
    }
    for (int i = 0; i < positions.length; i++) {
      Field field = schema.field(positions[i]);
      items.set(
          positions[i],
          Item.named(Coercion.to(Column.of(row, i), field.type(), row), field.name()));
    }
    return Node.of(new Foreach(new Projection(items)), input);
  }
}
