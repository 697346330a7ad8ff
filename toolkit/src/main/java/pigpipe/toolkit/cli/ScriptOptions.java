package pigpipe.toolkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;
import pigpipe.error.Failure;
import pigpipe.io.Locations;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.rewrite.Rewrites;
import pigpipe.toolkit.source.SourceText;

/** The options that say which script to read and how. They have the names that pig gives them. */
final class ScriptOptions {
  private final ParseResult arguments;

  ScriptOptions(ParseResult arguments) {
    this.arguments = arguments;
  }

  static void describe(CommandSpec command) {
    command.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("SCRIPT")
            .index("0")
            .arity("0..1")
            .type(String.class)
            .description("The script's file, or - for stdin.")
            .build());
    Options.single(command, "TEXT", "Take the script from the command line.", "-e", "-execute");
    Options.single(command, "SCRIPT", "", "-f", "-file");
    Options.repeated(command, "NAME=VALUE", "Give the parameter $NAME a value.", "-p", "-param");
    Options.repeated(command, "FILE", "Read parameters from a file.", "-m", "-param_file");
    Options.repeated(command, "KEY=VALUE", "Set a property, as SET does.", "-D");
    Options.repeated(command, "FILE", "Read properties from a file.", "-P", "-propertyFile");
    Options.flag(command, "Run the script as it is written, without rewrites.", "--no-optimize");
    Options.repeated(command, "RULE", "", "-t", "-optimizer_off");
  }

  boolean hasScript() {
    return arguments.hasMatchedPositional(0)
        || arguments.hasMatchedOption("-f")
        || arguments.hasMatchedOption("-e");
  }

  SourceText text() {
    if (!hasScript()) {
      throw Failure.usage("no script is given").hint("Name its file, or give its text with -e.");
    }
    if (arguments.hasMatchedOption("-e")) {
      return SourceText.of("-e", arguments.matchedOptionValue("-e", ""));
    }
    String file = arguments.matchedOptionValue("-f", arguments.matchedPositionalValue(0, ""));
    if (!file.equals("-")) {
      return SourceText.read(Locations.path(file));
    }
    try {
      return SourceText.of("stdin", new String(System.in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw Failure.io("read stdin", e);
    }
  }

  Parameters parameters() {
    var parameters = new Parameters();
    parameters.load(values("-m"), values("-p"));
    return parameters;
  }

  Analyser analyser(Analyser.Listener listener) {
    return new Analyser(parameters(), settings(), listener);
  }

  /** The whole script, ready to run. Warnings go to stderr, and the first error is thrown. */
  Script analyse() {
    return analyse(text(), List.of());
  }

  /** The values in {@code parameterFiles} win over those of the command line. */
  Script analyse(SourceText text, List<String> parameterFiles) {
    Parameters parameters = parameters();
    parameters.load(parameterFiles, List.of());
    var analyser = new Analyser(parameters, settings(), ScriptOptions::warn);
    analyser.read(text);
    return optimise(analyser.take(text.name()));
  }

  /** Also sets the script's time zone, which constants that are worked out now depend on. */
  Script optimise(Script script) {
    ZoneId zone = script.timeZone();
    if (zone != null) {
      TimeZone.setDefault(TimeZone.getTimeZone(zone));
    }
    return optimises() ? script.withFlows(Rewrites::apply) : script;
  }

  boolean optimises() {
    return !arguments.hasMatchedOption("--no-optimize")
        && values("-t").stream().noneMatch("all"::equalsIgnoreCase);
  }

  static void warn(Failure warning) {
    System.err.println("Warning: " + warning.describe());
  }

  private Map<String, String> settings() {
    var settings = new LinkedHashMap<String, String>();
    for (String file : values("-P")) {
      var properties = new Properties();
      try {
        properties.load(new StringReader(SourceText.read(Locations.path(file)).text()));
      } catch (IOException | IllegalArgumentException e) {
        throw Failure.usage(file + " is not a file of properties: " + e.getMessage());
      }
      for (String key : new TreeSet<>(properties.stringPropertyNames())) {
        settings.put(key, properties.getProperty(key));
      }
    }
    for (String property : values("-D")) {
      String[] parts = property.split("=", 2);
      settings.put(parts[0], parts.length == 2 ? parts[1] : "");
    }
    return settings;
  }

  private List<String> values(String option) {
    return arguments.matchedOptionValue(option, List.of());
  }
}
