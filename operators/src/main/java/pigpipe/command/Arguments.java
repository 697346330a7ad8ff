package pigpipe.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.text.ValueParser;
import pigpipe.type.Names;
import pigpipe.type.Type;

/** The parsed words of one operator. */
final class Arguments {
  static {
    // Every value is text, so picocli need not load the classes of its other conversions.
    System.setProperty("picocli.converters.excludes", ".*");
  }

  private final ParseResult parsed;

  private Arguments(ParseResult parsed) {
    this.parsed = parsed;
  }

  static Arguments parse(String verb, Usage usage, List<String> words) {
    CommandSpec spec = spec(verb, usage);
    try {
      return new Arguments(new CommandLine(spec).parseArgs(words.toArray(new String[0])));
    } catch (UnmatchedArgumentException unknown) {
      String word = unknown.getUnmatched().get(0);
      String suggestion = Suggestions.didYouMean(word, spec.optionsMap().keySet());
      throw Failure.usage(verb + " has no option " + word)
          .hint(
              suggestion.isEmpty()
                  ? "See pig-"
                      + verb
                      + " --help. An expression or a file that starts with - goes after --."
                  : suggestion);
    } catch (ParameterException wrong) {
      throw Failure.usage(String.valueOf(wrong.getMessage())).hint("See pig-" + verb + " --help.");
    }
  }

  /** The model from which picocli parses a command and writes its help. */
  static CommandSpec spec(String verb, Usage usage) {
    CommandSpec spec = CommandSpec.create().name("pig-" + verb);
    spec.parser().expandAtFiles(false);
    spec.interpolateVariables(false);
    for (Option option : Options.concat(List.of(usage.options(), Options.COMMON))) {
      String[] names =
          option.alias().isEmpty()
              ? new String[] {option.name()}
              : new String[] {option.alias(), option.name()};
      OptionSpec.Builder built = OptionSpec.builder(names).description(option.help());
      spec.addOption(
          (option.isFlag()
                  ? built.type(boolean[].class).arity("0").arity("0")
                  : built.type(String[].class).paramLabel(option.value()))
              .build());
    }
    return spec.addPositional(
        PositionalParamSpec.builder()
            .type(String[].class)
            .arity("0..*")
            .index("0..*")
            .hidden(true)
            .build());
  }

  boolean has(Option option) {
    return parsed.hasMatchedOption(option.name());
  }

  List<String> all(Option option) {
    return List.of(parsed.matchedOptionValue(option.name(), new String[0]));
  }

  /** The value of an option that may be given once; null if it is not given. */
  @Nullable String value(Option option) {
    List<String> values = all(option);
    if (values.size() > 1) {
      throw Failure.usage(option.name() + " is given more than once");
    }
    return values.isEmpty() ? null : values.get(0);
  }

  /** The one of these flags that is given; null if none is. */
  @Nullable Option oneOf(List<Option> flags) {
    Option given = null;
    for (Option flag : flags) {
      if (has(flag) && given != null) {
        throw Failure.usage(given.name() + " and " + flag.name() + " cannot be used together");
      }
      given = has(flag) ? flag : given;
    }
    return given;
  }

  long number(Option option, long otherwise) {
    return number(option, value(option), otherwise);
  }

  static long number(Option option, @Nullable String text, long otherwise) {
    if (text == null) {
      return otherwise;
    }
    if (ValueParser.parse(text.getBytes(UTF_8), Type.CHARARRAY, Type.BIGINTEGER)
            instanceof BigInteger number
        && number.signum() >= 0
        && number.bitLength() < Long.SIZE) {
      return number.longValue();
    }
    throw Failure.usage(option.name() + " takes a whole number, not " + Names.literal(text));
  }

  List<String> positionals() {
    return List.of(parsed.matchedPositionalValue(0, new String[0]));
  }
}
