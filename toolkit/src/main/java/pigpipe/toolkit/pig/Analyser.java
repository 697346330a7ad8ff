package pigpipe.toolkit.pig;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.graph.Node;
import pigpipe.syntax.Parsing;
import pigpipe.toolkit.pig.effect.Schedule;
import pigpipe.toolkit.pig.effect.SetCommand;
import pigpipe.toolkit.pig.grunt.Macro;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.pig.grunt.PastedText;
import pigpipe.toolkit.pig.grunt.Preprocessor;
import pigpipe.toolkit.pig.grunt.Statement;
import pigpipe.toolkit.pig.grunt.StatementReader;
import pigpipe.toolkit.pig.grunt.Verb;
import pigpipe.toolkit.pig.relation.Environment;
import pigpipe.toolkit.pig.relation.Listener;
import pigpipe.toolkit.pig.relation.Statements;
import pigpipe.toolkit.pig.syntax.Mistakes;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CallMacroContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.ImportMacrosContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StatementContext;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.ScriptReader;
import pigpipe.toolkit.source.SourceText;
import pigpipe.type.Schema;

/**
 * Turns Pig Latin into steps. It reads no rows and changes no file. Text may come all at once or a
 * statement at a time, and a statement that fails defines nothing.
 */
public final class Analyser implements ScriptReader {
  private static final int MAX_SCRIPT_DEPTH = 50;

  private final Environment environment;
  private final Macros macros;
  private final Listener listener;
  private final Set<Path> imported = new HashSet<>();
  private final Errors errors;
  private Parameters parameters;
  private int depth;
  private boolean quit;

  public Analyser(Parameters parameters, Map<String, String> settings, Listener listener) {
    this(new Schedule(), parameters, listener);
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      SetCommand.set(environment.schedule(), setting.getKey(), setting.getValue());
    }
  }

  private Analyser(Schedule schedule, Parameters parameters, Listener listener) {
    this.environment = new Environment(schedule, listener);
    this.macros = new Macros(environment.aliases());
    this.parameters = parameters;
    this.listener = listener;
    this.errors = new Errors(listener);
  }

  /** A script's text as it will be read: cleaned, and with its parameters substituted. */
  public static SourceText preprocess(SourceText text, Parameters parameters) {
    return Preprocessor.apply(PastedText.clean(text), parameters);
  }

  @Override
  public void read(SourceText text) {
    try {
      include(text);
      errors.tellUnused(environment.schedule().hasFlows());
    } finally {
      errors.clear();
    }
  }

  private void include(SourceText text) {
    List<Statement> statements = StatementReader.read(preprocess(text, parameters));
    macros.announce(statements);
    analyse(statements, null);
  }

  /** The steps of all that was read since the last call. */
  @Override
  public Script take(String name) {
    return environment.schedule().take(name, environment.aliases().nodes());
  }

  /** Every relation that was given an alias, also where a later one took the alias over. */
  public List<Node> definitions() {
    return environment.aliases().definitions();
  }

  /** The schema of each alias, in order of definition. */
  @Override
  public Map<String, Schema> schemas() {
    return environment.aliases().schemas();
  }

  /** The rows that an alias stands for now. */
  public Node relation(String alias) {
    return environment.aliases().get(alias).node();
  }

  /** Whether QUIT was read. */
  @Override
  public boolean hasQuit() {
    return quit;
  }

  /** RUN shares this script's aliases with another script, and EXEC does not. */
  void runScript(
      Path file, boolean isolated, List<String> parameterFiles, List<String> assignments) {
    if (depth == MAX_SCRIPT_DEPTH) {
      throw Failure.usage("scripts call each other more than " + MAX_SCRIPT_DEPTH + " deep")
          .hint("Check whether " + file + " runs itself.");
    }
    Parameters outer = parameters;
    Parameters inner = outer.nested();
    inner.load(parameterFiles, assignments);
    Analyser reader = isolated ? new Analyser(environment.schedule(), inner, listener) : this;
    int outerDepth = depth;
    reader.depth = outerDepth + 1;
    reader.parameters = inner;
    try {
      if (isolated) {
        reader.read(SourceText.read(file));
      } else {
        include(SourceText.read(file));
      }
    } finally {
      parameters = outer;
      depth = outerDepth;
      quit = false;
    }
  }

  private void analyse(List<Statement> statements, @Nullable PrivateNames names) {
    for (Statement statement : statements) {
      if (names == null && errors.skips(statement)) {
        continue;
      }
      Parsed parsed = null;
      try {
        if (statement instanceof Statement.Latin latin) {
          parsed = Mistakes.parse(latin.source());
          analyse(names == null ? parsed : names.apply(parsed));
        } else if (statement instanceof Statement.Command command) {
          quit |= command.verb() == Verb.QUIT;
          new Commands(environment, this, names).analyse(command);
        } else {
          macros.define((Macro) statement);
        }
      } catch (Failure failure) {
        // An error in a macro's body is the error of its call.
        if (names != null) {
          throw failure.at(statement.position());
        }
        errors.add(statement, failure.at(statement.position()), parsed != null);
      }
    }
  }

  private void analyse(Parsed parsed) {
    StatementContext statement = parsed.statement();
    if (statement instanceof CallMacroContext call) {
      macros.call(call, parsed, parameters, this::analyse);
    } else if (statement instanceof ImportMacrosContext importing) {
      String name = parsed.string(importing.STRING().getSymbol());
      Path file =
          ScriptFiles.findImport(name, parsed.source().name(), environment.schedule().settings());
      if (imported.add(file.toAbsolutePath().normalize())) {
        include(SourceText.read(file));
      }
    } else {
      new Statements(environment, parsed).analyse(statement);
    }
  }

  /**
   * Sets the parsers up ahead of their first use, on another thread. A lambda would start later.
   */
  public static final class Preparation implements Runnable {
    @Override
    public void run() {
      Parsed.prepare();
      Parsing.prepare();
    }
  }
}
