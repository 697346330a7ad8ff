package pigpipe.toolkit.pig.relation;

import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.graph.Node;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.type.Kind;
import pigpipe.type.Schema;

/**
 * What an alias stands for.
 *
 * @param name what bags and prefixes call it: after {@code b = a}, that is still a
 * @param block the nested block of the FOREACH that made it, if there was one
 */
public record Relation(String name, Node node, @Nullable Block block) {
  /** The text of a block up to its GENERATE. */
  record Block(Resolver resolver, String assignments) {}

  Relation(String name, Node node) {
    this(name, node, null);
  }

  public Schema schema() {
    return node.schema();
  }

  /** The schema of an alias inside the block, for {@code DESCRIBE outer::inner}. */
  public Schema nestedSchema(String alias) {
    if (block == null) {
      throw Failure.usage(name + " was not made by a FOREACH with a nested block");
    }
    Schema value =
        block
            .resolver()
            .projection(Span.of("DESCRIBE", block.assignments() + " GENERATE " + alias + "; }"))
            .schema();
    return value.type(0).is(Kind.BAG) ? value.type(0).members() : value;
  }
}
