package pigpipe.toolkit.cli;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;
import pigpipe.engine.Summary;
import pigpipe.error.Failure;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.toolkit.hive.HiveAnalyser;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.relation.Listener;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.source.SourceText;
import pigpipe.toolkit.tables.Catalog;
import pigpipe.type.Schema;

/** {@code pigpipe check}. */
final class CheckCommand implements Subcommand {
  private int errors;
  private int warnings;

  @Override
  public void describe(Options options) {
    ScriptOptions.describe(options);
    options
        .command()
        .usageMessage()
        .footer(
            "%nIt reads no rows. The exit status is 2 if there are errors; warnings alone give 0.");
  }

  @Override
  public void run(ParseResult arguments) {
    var options = new ScriptOptions(arguments);
    SourceText text = options.text();
    if (options.hive().isHive(text)) {
      HiveAnalyser analyser = options.hive().analyser(text.text(), options.settings());
      analyser.advise(this::warn);
      analyser.read(text, new Counter(options)::error);

    } else {
      checkPigLatin(text, options);
    }
    if (errors > 0) {
      throw Failure.usage(text.name() + " has " + counts());
    }
    System.err.println(text.name() + " has " + counts());
  }

  private void checkPigLatin(SourceText text, ScriptOptions options) {
    Analyser analyser = options.analyser(new Counter(options));
    analyser.read(text);
    if (errors > 0) {
      return;
    }
    Script script = analyser.take(text.name());
    options.swapPaths(script);
    for (Node unused : unused(analyser.definitions(), script.sinks())) {
      warn(
          Failure.usage(unused.alias() + " is never used, so it is not computed")
              .hint("STORE or DUMP it, or check the alias in the statement that should read it.")
              .at(unused.position()));
    }
  }

  /** Only the last of a chain is named, as using it would use the others. */
  private static Set<Node> unused(List<Node> definitions, List<Node> sinks) {
    // A sink may read a variant of a relation, which has the same alias and place.
    var used = new HashSet<String>();
    for (Node node : Graphs.inOrder(Stream.concat(definitions.stream(), sinks.stream()).toList())) {
      node.dependencies().forEach(input -> used.add(definition(input)));
    }
    var unused = new LinkedHashSet<>(definitions);
    unused.removeIf(node -> used.contains(definition(node)));
    return unused;
  }

  private static String definition(Node node) {
    return node.alias() + " " + node.position();
  }

  private void warn(Failure warning) {
    warnings++;
    ScriptOptions.warn(warning);
  }

  private String counts() {
    return Summary.count(errors, "error") + " and " + Summary.count(warnings, "warning");
  }

  private final class Counter implements Listener {
    private final ScriptOptions options;

    Counter(ScriptOptions options) {
      this.options = options;
    }

    @Override
    public void warning(Failure warning) {
      warn(warning);
    }

    @Override
    public void error(Failure error) {
      errors++;
      System.err.println("Error: " + error.describe());
    }

    @Override
    public Catalog catalog() {
      return options.catalog();
    }

    @Override
    public boolean wantsAdvice() {
      return true;
    }

    @Override
    public String inputOf(String alias, String path, Schema declared) {
      return options.inputOf(alias, path, declared);
    }
  }
}
