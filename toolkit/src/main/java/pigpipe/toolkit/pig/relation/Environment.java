package pigpipe.toolkit.pig.relation;

import java.util.HashMap;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.operator.stream.StreamCommand;
import pigpipe.syntax.Dialect;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Scope;
import pigpipe.toolkit.pig.effect.Schedule;
import pigpipe.type.Schema;

/** What the statements of one script share. A script that EXEC runs has aliases of its own. */
public final class Environment {
  private final Aliases aliases = new Aliases();
  private final Map<String, FunctionSpec> functions = new HashMap<>();
  private final Map<String, StreamCommand> commands = new HashMap<>();
  private final Schedule schedule;
  private final Listener listener;
  private final Scope scope;

  public Environment(Schedule schedule, Listener listener) {
    this.schedule = schedule;
    this.listener = listener;
    this.scope =
        Scope.of(Schema.UNKNOWN, Dialect.PIG)
            .withRelations(aliases.schemas())
            .withAliases(functions)
            .withUserFunctions(schedule.userCode())
            .withWarnings(listener::warning);
  }

  public Aliases aliases() {
    return aliases;
  }

  public Schedule schedule() {
    return schedule;
  }

  public void warn(Failure warning) {
    listener.warning(warning);
  }

  Listener listener() {
    return listener;
  }

  Resolver resolver(Schema row) {
    return new Resolver(
        listener.wantsAdvice() ? scope.over(row).withAdvice(listener::warning) : scope.over(row));
  }

  void defineFunction(String name, FunctionSpec function) {
    functions.put(name, expand(function));
  }

  /** Replaces a name that DEFINE gave by what it stands for. */
  FunctionSpec expand(FunctionSpec written) {
    FunctionSpec defined = functions.get(written.name());
    if (defined == null) {
      return written;
    }
    return written.arguments().isEmpty()
        ? defined
        : new FunctionSpec(defined.name(), written.arguments());
  }

  /** The programs that DEFINE has named. */
  Map<String, StreamCommand> commands() {
    return commands;
  }
}
