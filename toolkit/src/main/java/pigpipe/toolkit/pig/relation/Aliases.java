package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.expr.Exprs;
import pigpipe.graph.Node;
import pigpipe.type.Field;
import pigpipe.type.Schema;

/** The relations that a script has named so far. */
public final class Aliases {
  /** Pig's name for the result of {@code => ...}. */
  static final String UNNAMED = "____RESERVED____";

  private static final int MAX_NESTING = 200;

  private final Map<String, Relation> relations = new LinkedHashMap<>();
  private final Map<String, Schema> schemas = new LinkedHashMap<>();
  private final List<Node> definitions = new ArrayList<>();
  private @Nullable String latest;

  void define(String alias, Relation relation) {
    checkNesting(relation.schema(), 0);
    relations.put(alias, relation);
    schemas.put(alias, relation.schema());
    definitions.add(relation.node());
    latest = alias;
  }

  public List<Node> definitions() {
    return definitions;
  }

  public @Nullable Relation find(String alias) {
    return relations.get(alias);
  }

  public Relation get(String alias) {
    Relation relation = find(alias);
    if (relation == null) {
      String nearest = Suggestions.didYouMean(alias, relations.keySet());
      throw Failure.usage("there is no relation named " + alias)
          .hint(
              nearest.isEmpty() ? "Define it first, as in: " + alias + " = LOAD 'file';" : nearest)
          .aboutName();
    }
    return relation;
  }

  /** The alias that {@code @} stands for. */
  public String latest() {
    if (latest == null) {
      throw Failure.usage("no relation has been defined yet");
    }
    return latest;
  }

  /** A view that follows later definitions. */
  public Map<String, Schema> schemas() {
    return Collections.unmodifiableMap(schemas);
  }

  public Map<String, Node> nodes() {
    var nodes = new LinkedHashMap<String, Node>();
    for (Map.Entry<String, Relation> entry : relations.entrySet()) {
      nodes.put(entry.getKey(), entry.getValue().node());
    }
    return nodes;
  }

  /** Gives a node the relations that its expressions use as scalars. */
  Node withScalars(Node node) {
    var scalars = new LinkedHashMap<String, Node>();
    for (String alias : Exprs.scalars(node.operator().exprs())) {
      scalars.put(alias, get(alias).node());
    }
    return scalars.isEmpty() ? node : node.withScalars(scalars);
  }

  private static void checkNesting(Schema schema, int depth) {
    if (depth > MAX_NESTING) {
      throw Failure.usage("these rows nest bags and tuples more than " + MAX_NESTING + " deep")
          .hint("FLATTEN them, or keep only the columns that are needed.");
    }
    for (Field field : schema.fields()) {
      if (field.type().members().isKnown()) {
        checkNesting(field.type().members(), depth + 1);
      }
    }
  }
}
