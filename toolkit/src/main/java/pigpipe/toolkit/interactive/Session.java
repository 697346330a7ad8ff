package pigpipe.toolkit.interactive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import pigpipe.error.Exit;
import pigpipe.error.Failure;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.PastedText;
import pigpipe.toolkit.pig.grunt.StatementReader;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.source.SourceText;
import pigpipe.type.Schema;

/**
 * Runs statements as they come. An error ends the statement, and loses nothing defined before it.
 */
public final class Session {
  private static final String HELP =
      """
    Statements end with a semicolon, and may take several lines:
      a = LOAD 'sales.tsv' AS (shop, cost:double);
      b = FILTER a BY cost > 100;
      STORE b INTO 'out';

    DUMP a, DESCRIBE a      show a relation's rows, or its columns
    EXPLAIN a, ILLUSTRATE a show its plan, or a few rows at each step
    aliases, history        list the relations, or the statements so far
    run FILE, exec FILE     run a script with these aliases, or apart from them
    ls, cat, cp, mv, rm, rmf, mkdir, cd, pwd, fs -COMMAND, sh COMMAND
    set KEY VALUE, clear, help, quit

    Tab completes keywords, aliases, columns, functions and paths. Ctrl-C stops a statement.
    """;

  private final Analyser analyser;
  private final Consumer<Script> runner;
  private final boolean debug;
  private final List<String> history = new ArrayList<>();

  /** With {@code debug}, an error shows its stack trace. */
  public Session(Analyser analyser, Consumer<Script> runner, boolean debug) {
    this.analyser = analyser;
    this.runner = runner;
    this.debug = debug;
  }

  /**
   * Reads statements from a pipe or a file. Returns the exit status of the last that failed, or 0.
   */
  public int readAll(InputStream in) {
    var reader = new BufferedReader(new InputStreamReader(in, UTF_8));
    var typed = new StringBuilder();
    int status = 0;
    int firstLine = 1;
    try {
      for (int number = 1; !hasQuit() && status != Failure.STDOUT_CLOSED; number++) {
        String line = reader.readLine();
        typed.append(line == null ? "" : line + "\n");
        if (line == null || isComplete(typed.toString())) {
          int outcome = submit(SourceText.of("stdin", typed.toString(), firstLine));
          status = outcome == 0 ? status : outcome;
          typed.setLength(0);
          firstLine = number + 1;
        }
        if (line == null) {
          break;
        }
      }
    } catch (IOException e) {
      throw Failure.io("read stdin", e);
    }
    return status;
  }

  static boolean isComplete(String typed) {
    return StatementReader.isComplete(PastedText.clean(SourceText.of("", typed)).text());
  }

  /** The word of a line that holds only a command. */
  static String command(String typed) {
    return typed.replace(';', ' ').strip().toLowerCase(Locale.ROOT);
  }

  /**
   * Runs whole statements, tells of any error, and returns the exit status that it would have had.
   */
  int submit(SourceText text) {
    return Exit.statusOf(
        "pigpipe",
        debug,
        () -> {
          switch (command(text.text())) {
            case "" -> {}
            case "help" -> System.out.print(HELP);
            case "history" -> printHistory();
            default -> run(text);
          }
        });
  }

  boolean hasQuit() {
    return analyser.hasQuit();
  }

  Map<String, Schema> schemas() {
    return analyser.schemas();
  }

  private void run(SourceText text) {
    Script script;
    try {
      analyser.read(text);
    } finally {
      // The steps before an error must not run later, along with some other statement.
      script = analyser.take(text.name());
    }
    history.add(text.text().strip());
    if (!script.steps().isEmpty()) {
      runner.accept(script);
    }
  }

  private void printHistory() {
    for (int i = 0; i < history.size(); i++) {
      System.out.println((i + 1) + "   " + history.get(i));
    }
  }
}
