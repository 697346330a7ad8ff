package pigpipe.toolkit.pig;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.io.FileCommands;
import pigpipe.io.Glob;
import pigpipe.toolkit.pig.effect.Schedule;
import pigpipe.toolkit.pig.effect.SetCommand;
import pigpipe.toolkit.pig.grunt.Statement;
import pigpipe.toolkit.pig.grunt.Verb;
import pigpipe.toolkit.pig.relation.Environment;
import pigpipe.toolkit.pig.relation.Relation;
import pigpipe.toolkit.pig.relation.Storage;
import pigpipe.toolkit.plan.Step;
import pigpipe.type.Schema;
import pigpipe.user.Registration;

/** Carries out the commands of Grunt, or adds them to the script's steps. */
final class Commands {
  private final Environment environment;
  private final Schedule schedule;
  private final Analyser analyser;
  private final @Nullable PrivateNames names;

  Commands(Environment environment, Analyser analyser, @Nullable PrivateNames names) {
    this.environment = environment;
    this.schedule = environment.schedule();
    this.analyser = analyser;
    this.names = names;
  }

  void analyse(Statement.Command command) {
    List<String> words = command.arguments();
    switch (command.verb()) {
      case DUMP -> schedule.dump(Storage.dump(relation(command), command.position()));
      case DESCRIBE -> describe(command);
      case EXPLAIN, ILLUSTRATE -> inspect(command);
      case SET -> SetCommand.analyse(schedule, words);
      case EXEC, RUN -> include(command);
      case REGISTER -> schedule.userCode().register(Registration.of(words));
      case SH -> shell(command);
      case FS, CAT, CP, LS, MKDIR, MV, RM, RMF -> files(command.verb().toString(), command);
      case COPYFROMLOCAL -> files("copyFromLocal", command);
      case COPYTOLOCAL -> files("copyToLocal", command);
      case CD -> schedule.folder().change(words.isEmpty() ? "" : words.get(0));
      case PWD -> schedule.print(schedule.folder().describe() + "\n");
      case ALIASES -> schedule.print("aliases: " + environment.aliases().schemas().keySet() + "\n");
      case QUIT -> schedule.flush();
      case CLEAR, HELP, HISTORY ->
          environment.warn(
              Failure.usage(command.verb() + " does nothing in a script").at(command.position()));
      case KILL ->
          throw Failure.usage("kill is not supported").hint("Write: sh mapred job -kill ID");
      case SQL ->
          throw Failure.usage("sql is not supported inside a Pig script")
              .hint("Put the statements in a .hql file, and write: sh pigpipe run FILE.hql");
    }
  }

  private void inspect(Statement.Command command) {
    var others = new ArrayList<Statement.Word>();
    String file = null;
    for (Iterator<Statement.Word> words = command.words().iterator(); words.hasNext(); ) {
      Statement.Word word = words.next();
      if (!word.text().startsWith("-")) {
        others.add(word);
      } else if (word.text().equals("-out") && words.hasNext()) {
        file = schedule.folder().resolve(words.next().text());
      } else if (!List.of("-brief", "-dot").contains(word.text())) {
        throw Failure.usage(command.verb().name() + " has no option " + word.text())
            .hint("For a whole script, run: pigpipe " + command.verb() + " SCRIPT")
            .at(word.position());
      }
    }
    Step.Inspect.View view =
        command.verb() == Verb.ILLUSTRATE
            ? Step.Inspect.View.ROWS
            : command.arguments().contains("-dot") ? Step.Inspect.View.DOT : Step.Inspect.View.PLAN;
    Relation relation = relation(new Statement.Command(command.verb(), others, command.position()));
    schedule.inspect(new Step.Inspect(view, Storage.dump(relation, command.position()), file));
  }

  private void describe(Statement.Command command) {
    String alias = alias(command);
    int nested = alias.indexOf("::");
    if (nested > 0 && environment.aliases().find(alias) == null) {
      schedule.print(
          description(
              alias,
              environment
                  .aliases()
                  .get(alias.substring(0, nested))
                  .nestedSchema(alias.substring(nested + 2))));
    } else {
      schedule.print(description(alias, relation(command).schema()));
    }
  }

  private static String description(String alias, Schema schema) {
    return schema.isKnown()
        ? alias + ": {" + schema.describe() + "}\n"
        : "Schema for " + alias + " unknown.\n";
  }

  private Relation relation(Statement.Command command) {
    String alias = alias(command);
    try {
      return environment.aliases().get(alias);
    } catch (Failure failure) {
      throw failure.at(command.words().get(0).position());
    }
  }

  private String alias(Statement.Command command) {
    List<Statement.Word> words = command.words();
    if (words.size() > 1) {
      throw Failure.usage(command.verb().name() + " takes one alias")
          .hint("Give the relation a name first, and end each command with a semicolon.")
          .at(words.get(1).position());
    }
    if (words.isEmpty() || words.get(0).text().equals("@")) {
      return environment.aliases().latest();
    }
    String alias = words.get(0).text();
    if (alias.startsWith("(") && alias.endsWith(")")) {
      alias = alias.substring(1, alias.length() - 1);
    }
    return names == null ? alias : names.rename(alias);
  }

  private void include(Statement.Command command) {
    var files = new ArrayList<String>();
    var assignments = new ArrayList<String>();
    List<String> words = command.arguments();
    int at = 0;
    for (;
        at + 1 < words.size() && List.of("-param", "-p", "-param_file").contains(words.get(at));
        at += 2) {
      (words.get(at).equals("-param_file") ? files : assignments).add(words.get(at + 1));
    }
    boolean isolated = command.verb() == Verb.EXEC;
    if (words.size() != at + 1 && !(isolated && words.isEmpty())) {
      throw Failure.usage(
          "write " + command.verb() + " [-param NAME=VALUE] [-param_file FILE] SCRIPT");
    }
    schedule.flush();
    if (!words.isEmpty()) {
      analyser.runScript(
          ScriptFiles.find(words.get(at), command.position().source(), List.of()),
          isolated,
          files,
          assignments);
      schedule.flush();
    }
  }

  /** As in Pig, the words lose their quotes and are then read again by bash. */
  private void shell(Statement.Command command) {
    if (command.words().isEmpty()) {
      throw Failure.usage("sh needs a command");
    }
    schedule.command(
        new Step.Program(
            List.of("bash", "-c", String.join(" ", command.arguments())), command.position()));
  }

  private void files(String name, Statement.Command command) {
    var words = new ArrayList<>(List.of(name));
    for (String word : command.arguments()) {
      boolean isPath =
          !word.startsWith("-")
              && !(words.contains("-chmod") && words.get(words.size() - 1).startsWith("-"));
      words.add(isPath ? schedule.folder().resolve(word) : word);
    }
    if (schedule.folder().hasMoved()
        && (words.equals(List.of("ls")) || words.equals(List.of("fs", "-ls")))) {
      words.add(schedule.folder().resolve("."));
    }
    FileCommands.check(words);
    if (name.startsWith("rm") && words.stream().anyMatch(Glob::isPattern)) {
      environment.warn(
          Failure.usage("as in Pig, " + name + " expands no pattern")
              .hint("To remove what it matches, write fs -rm -r -f.")
              .at(command.position()));
    }
    schedule.command(new Step.FileCommand(words, command.position()));
    if (List.of("-mv", "-cp").contains(FileCommands.fsArguments(words).get(0))) {
      schedule.copied(words.get(words.size() - 2), words.get(words.size() - 1));
    }
  }
}
