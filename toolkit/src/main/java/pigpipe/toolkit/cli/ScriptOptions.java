package pigpipe.toolkit.cli;

import java.io.IOException;
import java.io.StringReader;
import java.time.ZoneId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;
import pigpipe.cluster.RemoteFiles;
import pigpipe.error.Failure;
import pigpipe.format.LoadedSchemas;
import pigpipe.format.json.SchemaFile;
import pigpipe.function.Joda;
import pigpipe.io.Locations;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.pig.relation.Listener;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.run.ScriptPasses;
import pigpipe.toolkit.sample.PathSwaps;
import pigpipe.toolkit.sample.SampleFolder;
import pigpipe.toolkit.source.SourceText;
import pigpipe.toolkit.tables.Catalog;
import pigpipe.toolkit.tables.DryTables;
import pigpipe.type.Schema;

/** The options that say which script to read and how. They have the names that pig gives them. */
final class ScriptOptions implements Listener {
  private final ParseResult arguments;
  private final @Nullable SampleFolder sample;
  private final PathSwaps swaps;
  private @Nullable Catalog catalog;

  ScriptOptions(ParseResult arguments) {
    this.arguments = arguments;
    this.sample =
        arguments.hasMatchedOption("--sample")
            ? SampleFolder.open(Locations.path(arguments.matchedOptionValue("--sample", "")))
            : null;
    this.swaps = new PathSwaps(values("--input"), values("--output"), sample);
  }

  static void describe(Options options) {
    options.positional(0, "SCRIPT", "The script's file, or - for stdin.");
    options.single("TEXT", "Take the script from the command line.", "-e", "-execute");
    options.single("SCRIPT", "", "-f", "-file");
    options.repeated("NAME=VALUE", "Give the parameter $NAME a value.", "-p", "-param");
    options.repeated("FILE", "Read parameters from a file.", "-m", "-param_file");
    options.repeated("KEY=VALUE", "Set a property, as SET does.", "-D");
    options.repeated("FILE", "Read properties from a file.", "-P", "-propertyFile");
    options.repeated(
        "PATH=FILE",
        "Read FILE where the script loads PATH. An alias may stand for PATH.",
        "--input");
    options.repeated(
        "PATH=DIR",
        "Write DIR where the script stores PATH. An alias may stand for PATH.",
        "--output");
    options.single(
        "DIR", "Read the inputs that pigpipe sample wrote, and store under DIR/out.", "--sample");
    HiveOptions.describe(options);
    options.flag("Run the script as it is written, without rewrites.", "--no-optimize");
    options.repeated("RULE", "", "-t", "-optimizer_off");
  }

  boolean hasScript() {
    return arguments.hasMatchedPositional(0) || isScriptAnOption();
  }

  /** Whether -e or -f gives the script, so that the first word is something else. */
  boolean isScriptAnOption() {
    return arguments.hasMatchedOption("-f") || arguments.hasMatchedOption("-e");
  }

  SourceText text() {
    if (!hasScript()) {
      throw Failure.usage("no script is given").hint("Name its file, or give its text with -e.");
    }
    if (arguments.hasMatchedOption("-e")) {
      return SourceText.of("-e", arguments.matchedOptionValue("-e", ""));
    }
    String file = arguments.matchedOptionValue("-f", arguments.matchedPositionalValue(0, ""));
    if (file.endsWith(".py") || file.endsWith(".js")) {
      throw Failure.usage(
              file + " is a program with Pig Latin embedded in it, which is not supported")
          .hint(
              "Put the Pig Latin in a file of its own, and have the program call pigpipe with -p.");
    }
    return file.equals("-") ? SourceText.readStdin() : SourceText.read(Locations.path(file));
  }

  Parameters parameters() {
    var parameters = new Parameters();
    parameters.load(values("-m"), values("-p"));
    return parameters;
  }

  Analyser analyser(Listener listener) {
    return new Analyser(parameters(), settings(), listener);
  }

  /** The whole script, ready to run. Warnings go to stderr, and the first error is thrown. */
  Script analyse() {
    return rewrite(swapPaths(read(text(), List.of())), false);
  }

  /**
   * For a test, which needs each relation as it is written. The values in {@code parameterFiles}
   * win over those of the command line.
   */
  Script analyseToTest(SourceText text, List<String> parameterFiles) {
    return swapPaths(DryTables.of(read(text, parameterFiles), table -> true));
  }

  /**
   * As {@link #analyse}, for a run that starts now: ILLUSTRATE reads its rows, and a sample loses
   * its earlier outputs.
   */
  Script analyseToRun() {
    Script script = rewrite(swapPaths(read(text(), List.of())), true);
    if (sample != null) {
      sample.clearOutputs();
    }
    return script;
  }

  /** As {@link #analyse}, for a trial that changes no table. */
  Script analyseDry() {
    return rewrite(swapPaths(readDry()), false);
  }

  /** The script as it is written, but for its changes to tables. */
  Script readDry() {
    return DryTables.of(read(text(), List.of()), table -> true);
  }

  /** The script as it is written. */
  Script read(SourceText text, List<String> parameterFiles) {
    if (hive().isHive(text)) {
      return hive().read(text, settings());
    }
    Parameters parameters = parameters();
    parameters.load(parameterFiles, List.of());
    var analyser = new Analyser(parameters, settings(), this);
    analyser.read(text);
    return analyser.take(text.name());
  }

  Script swapPaths(Script script) {
    setTimeZone(script);
    Script swapped = swaps.apply(script, this::warning);
    swaps.checkAllUsed(script);
    return swapped;
  }

  /** Makes some statements of an interactive session ready to run. */
  Script prepare(Script part) {
    setTimeZone(part);
    return rewrite(swaps.apply(part, this::warning), true);
  }

  @Override
  public void warning(Failure warning) {
    warn(warning);
  }

  @Override
  public String inputOf(String alias, String path, Schema declared) {
    String input = swaps.input(alias, path);
    boolean isOnHadoop = Mode.of(arguments.matchedOptionValue("-x", "local")) == Mode.HADOOP;
    // Asking Hadoop takes seconds. With AS, a script can be tried far from its cluster.
    boolean asks =
        declared.isKnown()
            ? isOnHadoop && LoadedSchemas.leavesTypesOpen(declared) && !LoadedSchemas.isHere(input)
            : isOnHadoop || Locations.isRemote(input);
    try {
      return asks ? RemoteFiles.standIn(input, SchemaFile.NAME) : input;
    } catch (Failure unreachable) {
      warning(
          Failure.run(
                  "cannot look for a stored schema of " + input + ": " + unreachable.getMessage())
              .hint("Give its columns types with AS, or plan where Hadoop can reach it."));
      return input;
    }
  }

  /**
   * Constants that are worked out now, and rows that are illustrated, depend on the script's time
   * zone.
   */
  private static void setTimeZone(Script script) {
    ZoneId zone = script.timeZone();
    if (zone != null) {
      Joda.setDefaultZone(zone);
    }
  }

  private Script rewrite(Script script, boolean readsData) {
    return new ScriptPasses(optimises(), readsData, this::warning).apply(script);
  }

  boolean optimises() {
    return !arguments.hasMatchedOption("--no-optimize")
        && Collections.disjoint(values("-t"), List.of("All", "all", "ALL"));
  }

  static void warn(Failure warning) {
    System.err.println("Warning: " + warning.describe());
  }

  @Override
  public Catalog catalog() {
    catalog = catalog == null ? hive().catalog(arguments.originalArgs().toString()) : catalog;
    return catalog;
  }

  HiveOptions hive() {
    return new HiveOptions(arguments);
  }

  Map<String, String> settings() {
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
