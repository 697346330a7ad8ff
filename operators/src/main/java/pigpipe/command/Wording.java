package pigpipe.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.expr.Printer;
import pigpipe.expr.Projection;
import pigpipe.type.Schema;

/** An operator's name and arguments, as they are being printed. */
final class Wording {
  /** Stands for a schema that is not known. */
  static final String NO_SCHEMA = "*";

  /** Stands for a schema, or a GENERATE, of no columns. */
  static final String NO_COLUMNS = "()";

  private final List<String> words = new ArrayList<>();

  Wording(String verb) {
    words.add(verb);
  }

  List<String> words() {
    return words;
  }

  /** A space keeps a leading minus from looking like an option. */
  Wording clause(String text) {
    words.add(text.startsWith("-") ? " " + text : text);
    return this;
  }

  Wording file(String path) {
    words.add(path.startsWith("-") ? "./" + path : path);
    return this;
  }

  Wording flag(Option option, boolean isSet) {
    if (isSet) {
      words.add(option.name());
    }
    return this;
  }

  /** Puts a flag where a reader sees it at once: right after the operator's name. */
  Wording lead(Option flag) {
    words.add(1, flag.name());
    return this;
  }

  /** Adds nothing for a null value. */
  Wording option(Option option, @Nullable String value) {
    if (value != null) {
      boolean isPlain = !value.startsWith("-") && !Command.isConnector(value);
      words.addAll(isPlain ? List.of(option.name(), value) : List.of(option.name() + "=" + value));
    }
    return this;
  }

  static String of(Schema schema) {
    return !schema.isKnown() ? NO_SCHEMA : schema.size() == 0 ? NO_COLUMNS : schema.toString();
  }

  static String of(Projection projection, Schema row) {
    return projection.items().isEmpty() ? NO_COLUMNS : projection.print(new Printer(row));
  }
}
