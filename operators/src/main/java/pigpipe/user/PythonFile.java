package pigpipe.user;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.data.Vectors;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.function.PerRun;
import pigpipe.io.Locations;
import pigpipe.io.Shipped;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A registered Python file. It is run once to learn its functions, and again for each flow. */
final class PythonFile {
  private static final String DESCRIBE = "_pigpipe_describe";
  private static final Type DESCRIPTION =
      Type.bag(
          Schema.ofTypes(
              List.of(Type.CHARARRAY, Type.CHARARRAY, Type.CHARARRAY, Type.INT, Type.INT)));

  private final Registration registration;
  private final Supplier<Jars> jars;
  private final PerRun<PythonModule> modules = new PerRun<>(this::open);
  private final List<String> imported = new ArrayList<>();
  private @Nullable Map<String, Declaration> functions;
  private PythonModule.@Nullable Engine engine;

  /** {@code most} is -1 for any number of arguments. */
  private record Declaration(
      String name, String schema, String schemaFunction, int fewest, int most) {}

  PythonFile(Registration registration, Supplier<Jars> jars) {
    this.registration = registration;
    this.jars = jars;
    Shipped.require(registration.file());
  }

  boolean defines(String name) {
    return name.startsWith(prefix()) && functions().containsKey(name);
  }

  /** Fails if the name has this file's namespace. */
  void refuseIfMeant(String name) {
    if (!prefix().isEmpty() && name.startsWith(prefix())) {
      String nearest = Suggestions.didYouMean(name, functions().keySet());
      throw Failure.usage(
              registration.file() + " has no function " + name.substring(prefix().length()))
          .hint(
              nearest.isEmpty()
                  ? "It has " + String.join(", ", functions().keySet()) + "."
                  : nearest);
    }
  }

  Expr bind(Invocation given) {
    Declaration function = requireNonNull(functions().get(given.name()));
    // As in Pig, a function without parameters can be given arguments.
    Invocation call =
        function.most() == 0 ? given.withArguments(List.of()) : UserKernel.withTextByHand(given);
    boolean countable = call.arguments().stream().noneMatch(ColumnRange.class::isInstance);
    if (countable
        && (call.size() < function.fewest()
            || (function.most() >= 0 && call.size() > function.most()))) {
      throw call.mismatch(
          (function.fewest() == function.most()
                  ? ""
                  : call.size() < function.fewest() ? "at least " : "at most ")
              + Math.max(function.fewest(), Math.min(call.size(), function.most()))
              + " argument(s)");
    }
    Field result = resultOf(function, call);
    return UserKernel.bind(
        call,
        result,
        luggage(),
        (rows, context) ->
            modules.get(context, PythonModule::close).call(function.name(), rows, result.type()));
  }

  private Field resultOf(Declaration function, Invocation call) {
    String text = function.schema();
    if (!function.schemaFunction().isEmpty()) {
      Schema input = UserKernel.schemaOf(call);
      text =
          ValuePrinter.print(
              ask(
                  function.schemaFunction(),
                  Batch.of(Vectors.repeat(Type.CHARARRAY, input.toString(), 1)),
                  Type.CHARARRAY));
    }
    return UserKernel.resultOf(text.isBlank() ? Schema.UNKNOWN : declared(text, function.name()));
  }

  /** Unlike after AS, fields in parentheses are one tuple here. */
  private Schema declared(String text, String function) {
    Schema schema =
        Resolver.schema(Span.of(registration.file() + ", the schema of " + function, text));
    return text.strip().matches("(?is)(tuple\\s*)?\\(.*\\)")
        ? Schema.of(new Field(null, Type.tuple(schema)))
        : schema;
  }

  private Luggage luggage() {
    boolean jython = registration.language() == Registration.Language.JYTHON;
    var registrations = new ArrayList<>(jython ? jars.get().registrations() : List.of());
    registrations.add(registration);
    return new Luggage(registrations, jython ? List.of(Plugin.JYTHON) : List.of(), Map.of())
        .withFiles(imported, List.of());
  }

  /**
   * The description has a row for each function, and one without a name for each module beside the
   * file.
   */
  private Map<String, Declaration> functions() {
    if (functions == null) {
      var found = new TreeMap<String, Declaration>();
      for (Tuple row : (Bag) requireNonNull(ask(DESCRIBE, Batch.of(1, List.of()), DESCRIPTION))) {
        var function =
            new Declaration(
                ValuePrinter.print(row.get(0)),
                ValuePrinter.print(row.get(1)),
                ValuePrinter.print(row.get(2)),
                count(row.get(3)),
                count(row.get(4)));
        if (function.name().isEmpty()) {
          imported.add(
              Locations.path(registration.file()).resolveSibling(function.schema()).toString());
        } else {
          found.put(prefix() + function.name(), function);
        }
      }
      functions = found;
    }
    return functions;
  }

  private static int count(@Nullable Object number) {
    return ((Number) requireNonNull(number)).intValue();
  }

  private @Nullable Object ask(String function, Batch arguments, Type result) {
    PythonModule module = open();
    try {
      return UserOutput.<@Nullable Object>toStderr(
          () -> module.call(function, arguments, result).get(0));
    } catch (UserError error) {
      throw Failure.usage(function + " failed: " + error.getMessage());
    } finally {
      module.close();
    }
  }

  private synchronized PythonModule open() {
    if (engine == null) {
      engine =
          registration.language() == Registration.Language.JYTHON
              ? Plugin.JYTHON.create(
                  PythonModule.Engine.class, Plugin.JYTHON.loader(jars.get().paths()))
              : PythonProcess::new;
    }
    PythonModule.Engine chosen = engine;
    try {
      return UserOutput.toStderr(() -> chosen.open(Shipped.find(registration.file())));
    } catch (UserError error) {
      throw Failure.usage("cannot load " + registration.file() + ": " + error.getMessage());
    }
  }

  private String prefix() {
    return registration.namespace().isEmpty() ? "" : registration.namespace() + ".";
  }
}
