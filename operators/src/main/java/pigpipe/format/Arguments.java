package pigpipe.format;

import pigpipe.error.Failure;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Reads the arguments that USING gives to a format. */
public final class Arguments {
  private final FunctionSpec spec;

  /** {@code usage} shows the arguments, for the message when their number is wrong. */
  public Arguments(FunctionSpec spec, int fewest, int most, String usage) {
    this.spec = spec;
    int count = spec.arguments().size();
    if (count < fewest || count > most) {
      throw Failure.usage(
              name() + " cannot take " + count + (count == 1 ? " argument" : " arguments"))
          .hint("Write " + name() + "(" + usage + ").");
    }
  }

  /** A class's name without its package. */
  static String simpleName(FunctionSpec spec) {
    return spec.name().substring(spec.name().lastIndexOf('.') + 1);
  }

  public boolean has(int index) {
    return index < spec.arguments().size();
  }

  public String text(int index, String absent) {
    return has(index) ? spec.arguments().get(index) : absent;
  }

  /** One of some words, in any letter case. The first is the default. */
  public String choice(int index, String... words) {
    String given = text(index, words[0]);
    for (String word : words) {
      if (word.equalsIgnoreCase(given)) {
        return word;
      }
    }
    throw refuse(index, "Write one of " + String.join(", ", words) + ".");
  }

  public byte delimiter(int index, String absent) {
    return Delimited.delimiter(text(index, absent), name());
  }

  public Schema schema(int index) {
    return has(index)
        ? Resolver.schema(Span.of("the schema of " + name(), text(index, "")))
        : Schema.UNKNOWN;
  }

  public Failure refuse(int index, String hint) {
    return Failure.usage(name() + " cannot take the argument " + Names.literal(text(index, "")))
        .hint(hint);
  }

  private String name() {
    return simpleName(spec);
  }
}
