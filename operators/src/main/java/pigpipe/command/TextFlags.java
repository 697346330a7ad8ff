package pigpipe.command;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.format.Delimited;
import pigpipe.format.hand.TextOptions;
import pigpipe.format.hand.TextOptions.Quoting;
import pigpipe.type.Names;

/** The flags that describe files at hand. They hold for every operator of a process. */
final class TextFlags {
  static final Option HEADER =
      Option.flag(
              "--header",
              "Each input starts with the names of its columns, and so will the output.")
          .or("-H");
  static final Option CSV =
      Option.flag("--csv", "Read and write quoted CSV. A file named .csv is read so in any case.");
  static final Option DELIMITER =
      Option.of("--delimiter", "CHAR", "What separates fields, in place of a tab or CSV's comma.")
          .or("-d");
  static final Option NULL =
      Option.of("--null", "TEXT", "Read and write this text for null, as in --null NA.");
  static final Option ENCODING =
      Option.of("--encoding", "NAME", "The input's character set. The output is always UTF-8.");
  static final Option SKIP =
      Option.of("--skip", "N", "Pass over this many lines at the start of each input.");
  static final Option DECIMAL_COMMA =
      Option.flag("--decimal-comma", "Read 1.234,5 as 1234.5. The output has points.");
  static final Option TRIM = Option.flag("--trim", "Remove the spaces around each value.");
  static final Option KEEP_BLANK =
      Option.flag("--keep-blank", "Read a blank line as a row of nulls.");

  private static final List<Option> FLAGS = List.of(HEADER, CSV, TRIM, DECIMAL_COMMA, KEEP_BLANK);
  private static final List<Option> WITH_VALUES = List.of(DELIMITER, NULL, ENCODING, SKIP);

  private TextFlags() {}

  /** One of these options that the command has; null if it has none. */
  static @Nullable Option anyOf(Command command) {
    for (Option flag : FLAGS) {
      if (command.has(flag)) {
        return flag;
      }
    }
    for (Option option : WITH_VALUES) {
      if (command.has(option)) {
        return option;
      }
    }
    return null;
  }

  /** {@code quoting} is null unless one input's own format is named. */
  static TextOptions read(Command command, @Nullable Quoting quoting) {
    String delimiter = command.value(DELIMITER);
    String encoding = command.value(ENCODING);
    return new TextOptions(
        quoting != null ? quoting : command.has(CSV) ? Quoting.CSV : Quoting.BY_FILE_NAME,
        delimiter == null ? null : delimiter(delimiter),
        command.has(HEADER),
        Arguments.number(SKIP, command.value(SKIP), 0),
        encoding == null ? null : charset(encoding),
        command.value(NULL),
        command.has(TRIM),
        command.has(DECIMAL_COMMA),
        command.has(KEEP_BLANK));
  }

  private static Byte delimiter(String text) {
    byte delimiter = Delimited.delimiter(text.equals("tab") ? "\t" : text, "-d");
    if (delimiter < 0 || delimiter == '\n' || delimiter == '\r' || delimiter == '"') {
      throw Failure.usage("-d takes an ASCII character other than a quote or a line end");
    }
    return delimiter;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw Failure.usage("there is no character set " + Names.literal(name))
          .hint("Some are windows-1252, ISO-8859-1, UTF-16 and Shift_JIS.");
    }
  }
}
