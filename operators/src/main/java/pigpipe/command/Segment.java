package pigpipe.command;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Projection;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Scope;
import pigpipe.syntax.Span;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** One operator of a command line, as its verb sees it. */
final class Segment {
  private final Command command;
  private final String verbName;
  private final Verb verb;
  private final Arguments arguments;
  private final boolean piped;
  private final Deque<String> positionals;
  private final Map<String, Node> scalars = new HashMap<>();
  private @Nullable Node upstream;

  Segment(Command command, String verbName, List<String> words, boolean piped) {
    this.command = command;
    this.verbName = verbName;
    this.verb = Verbs.of(verbName);
    this.arguments = Arguments.parse(verbName, verb.usage(), words);
    this.piped = piped;
    this.positionals = new ArrayDeque<>(arguments.positionals());
  }

  Command command() {
    return command;
  }

  String verbName() {
    return verbName;
  }

  Arguments arguments() {
    return arguments;
  }

  /** Whether {@code then} follows. */
  boolean isPiped() {
    return piped;
  }

  @Nullable Node build(@Nullable Node before) {
    String from = arguments.value(Options.FROM);
    if (before != null && from != null) {
      throw Failure.usage("an operator after then cannot have --from").hint("Start it with also.");
    }
    upstream = from == null ? before : command.named(from);
    for (String scalar : arguments.all(Options.SCALAR)) {
      int equals = scalar.lastIndexOf('=');
      Node node = command.named(scalar.substring(equals + 1));
      if (node == null) {
        throw Failure.usage("no earlier operator has --name " + scalar.substring(equals + 1));
      }
      scalars.put(equals < 0 ? scalar : scalar.substring(0, equals), node);
    }
    Node result = buildVerb();
    if (!positionals.isEmpty()) {
      throw Failure.usage(verbName + " does not expect " + Names.literal(positionals.getFirst()))
          .hint(
              arguments.has(Options.REDUCE) || arguments.has(Options.COMBINE)
                  ? "This half reads sorted lines from stdin: put < before the file."
                  : "Put each clause in one pair of single quotes. Files go with the first operator.");
    }
    return result;
  }

  private @Nullable Node buildVerb() {
    try {
      return verb.build(this);
    } catch (Failure failure) {
      boolean lacksNames =
          arguments.has(Options.REDUCE)
              && command.has(TextFlags.HEADER)
              && !arguments.has(Options.SCHEMA);
      throw lacksNames
          ? failure.hint(
              "A reducer never sees the header. Give both halves the columns with --schema.")
          : failure;
    }
  }

  /** Takes the argument before the files. */
  String clauseText() {
    if (positionals.isEmpty()) {
      Usage usage = verb.usage();
      throw Failure.usage(verbName + " needs its " + usage.clause())
          .hint("For example: " + usage.examples().get(0));
    }
    return positionals.removeFirst();
  }

  Span clause() {
    return Span.of(verbName, clauseText());
  }

  /** Takes the remaining arguments, unless the rows come from another operator. */
  List<String> takeFiles() {
    if (upstream != null) {
      return List.of();
    }
    var files = new ArrayList<>(positionals);
    positionals.clear();
    return files;
  }

  /** The first input. Ask for the clause before it. */
  Node input() {
    return input(arguments.value(Options.SCHEMA), arguments.value(Options.USING));
  }

  Node input(@Nullable String schema, @Nullable String using) {
    return upstream != null ? upstream : Edges.load(this, takeFiles(), schema, using);
  }

  boolean hasUpstream() {
    return upstream != null;
  }

  /** The inputs that --with names. */
  List<Node> furtherInputs() {
    var inputs = new ArrayList<Node>();
    for (String name : arguments.all(Options.WITH)) {
      Node named = command.named(name);
      int i = inputs.size();
      inputs.add(
          named != null
              ? named
              : Edges.load(
                  this, List.of(name), nth(Options.WITH_SCHEMA, i), nth(Options.WITH_USING, i)));
    }
    return inputs;
  }

  /** What an option gives the further input with this number, if anything. */
  @Nullable String nth(Option option, int index) {
    List<String> values = arguments.all(option);
    return index < values.size() ? values.get(index) : null;
  }

  Scope scope(Schema row) {
    var relations = new HashMap<String, Schema>();
    for (var scalar : scalars.entrySet()) {
      relations.put(scalar.getKey(), scalar.getValue().schema());
    }
    return Scope.of(row, command.dialect())
        .withRelations(relations)
        .withUserFunctions(command.userCode());
  }

  Resolver resolver(Schema row) {
    return new Resolver(scope(row));
  }

  Node node(Operator operator, List<Node> inputs) {
    return Node.of(operator, inputs).withScalars(scalars);
  }

  static Schema schema(Option option, @Nullable String text) {
    if (text == null || text.equals(Wording.NO_SCHEMA)) {
      return Schema.UNKNOWN;
    }
    return text.equals(Wording.NO_COLUMNS)
        ? Schema.of()
        : Resolver.schema(Span.of(option.name(), text));
  }

  static Projection projection(Scope scope, Span text) {
    return text.text().equals(Wording.NO_COLUMNS)
        ? new Projection(List.of())
        : new Resolver(scope).projection(text);
  }
}
