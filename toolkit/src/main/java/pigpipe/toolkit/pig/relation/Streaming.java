package pigpipe.toolkit.pig.relation;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.format.PigStorage;
import pigpipe.graph.Node;
import pigpipe.io.Shipped;
import pigpipe.operator.stream.StreamCommand;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Quoting;
import pigpipe.syntax.Resolver;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CommandClauseContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CommandItemContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.DefineCommandContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StreamContext;
import pigpipe.type.Schema;

/** STREAM, and the DEFINE of a command. */
final class Streaming {
  private final Environment environment;
  private final Parsed parsed;

  Streaming(Environment environment, Parsed parsed) {
    this.environment = environment;
    this.parsed = parsed;
  }

  void define(DefineCommandContext define) {
    String text = Quoting.name(define.QUOTED_NAME().getText());
    StreamCommand.End input = StreamCommand.End.USUAL;
    StreamCommand.End output = StreamCommand.End.USUAL;
    List<String> shipped = null;
    List<String> cached = List.of();
    for (CommandClauseContext clause : define.commandClause()) {
      try {
        switch (clause.name().getText().toUpperCase(Locale.ROOT)) {
          case "INPUT" -> input = end(clause);
          case "OUTPUT" -> output = end(clause);
          case "SHIP" -> {
            shipped = strings(clause);
            shipped.forEach(Shipped::require);
          }
          case "CACHE" -> cached = strings(clause);
          // The program's messages go to stderr, which a cluster keeps in the task's log.
          case "STDERR" -> strings(clause);
          default ->
              throw Failure.usage("a command has no clause " + clause.name().getText())
                  .hint("Its clauses are INPUT, OUTPUT, SHIP, CACHE and STDERR.");
        }
      } catch (Failure failure) {
        throw failure.at(parsed.position(clause));
      }
    }
    environment
        .commands()
        .put(
            Parsed.name(define.name()),
            new StreamCommand(
                text, input, output, shipped == null ? mentionedFiles(text) : shipped, cached));
  }

  Node stream(StreamContext stream, Relation input) {
    String name = Parsed.name(stream.name());
    StreamCommand command =
        stream.name().QUOTED_NAME() == null
            ? environment.commands().get(name)
            : StreamCommand.of(name, mentionedFiles(name));
    if (command == null) {
      String nearest = Suggestions.didYouMean(name, environment.commands().keySet());
      throw Failure.usage("no command is defined as " + name)
          .hint(
              nearest.isEmpty()
                  ? "Put a program in backticks, or name it first: DEFINE " + name + " `...`;"
                  : nearest)
          .at(parsed.position(stream.name()));
    }
    Schema schema =
        stream.field() == null ? Schema.UNKNOWN : Resolver.schema(parsed.span(stream.field()));
    return LooseWidths.streaming(command, schema, input.node(), parsed.position(stream));
  }

  /** Only the first file of an OUTPUT holds rows. */
  private StreamCommand.End end(CommandClauseContext clause) {
    if (clause.commandItem().isEmpty()) {
      throw Failure.usage("this clause needs stdin, stdout or the name of a file");
    }
    if (clause.commandItem().size() > 1) {
      environment.warn(
          Failure.usage("only the first file of this clause is used, and the others are not kept")
              .hint("Have the program write them to a path of your own.")
              .at(parsed.position(clause.commandItem(1))));
    }
    CommandItemContext item = clause.commandItem(0);
    String file =
        item.STRING() == null ? item.name().getText() : parsed.string(item.STRING().getSymbol());
    boolean standard = file.equalsIgnoreCase("stdin") || file.equalsIgnoreCase("stdout");
    return new StreamCommand.End(
        standard ? null : file,
        item.using() == null ? StreamCommand.End.USUAL.format() : format(item));
  }

  private FunctionSpec format(CommandItemContext item) {
    FunctionSpec format =
        environment.expand(Resolver.functionSpec(parsed.span(item.using().postfix())));
    if (!format.name().matches("(org\\.apache\\.pig\\.builtin\\.)?Pig(Streaming|Storage)")) {
      throw Failure.usage("a command cannot exchange rows USING " + format.name())
          .hint("Write PigStreaming(','), with the delimiter that it expects.");
    }
    return PigStorage.of(new FunctionSpec("PigStorage", format.arguments())).spec();
  }

  private List<String> strings(CommandClauseContext clause) {
    var strings = new ArrayList<String>();
    for (CommandItemContext item : clause.commandItem()) {
      if (item.STRING() == null) {
        throw Failure.usage("put the name of each file in single quotes");
      }
      strings.add(parsed.string(item.STRING().getSymbol()));
    }
    return strings;
  }

  /**
   * Without SHIP, a job carries the script that a command runs: one of its first words, if it is a
   * file here.
   */
  private static List<String> mentionedFiles(String command) {
    return Stream.of(command.strip().split("[\\s'\"]+", -1))
        .filter(word -> !word.startsWith("-"))
        .limit(2)
        .filter(word -> !word.startsWith("/") && new File(word).isFile())
        .toList();
  }
}
