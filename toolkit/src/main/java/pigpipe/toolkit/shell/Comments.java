package pigpipe.toolkit.shell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import pigpipe.error.Position;
import pigpipe.toolkit.stage.Stage;

/** Tells a plan's reader which statements of the script a command stands for. */
public final class Comments {
  private static final int LONGEST = 88;

  private Comments() {}

  /** The first line of each statement, then the notes on their methods. */
  static String of(List<Stage.Command> commands) {
    var text = new StringBuilder();
    for (Position statement : lines(commands)) {
      String line = statement.lineText().strip();
      boolean fits = line.codePointCount(0, line.length()) <= LONGEST;
      String shown = fits ? line : line.substring(0, line.offsetByCodePoints(0, LONGEST - 4));
      text.append(
          Words.comment(
              "  " + statement.line() + ": " + shown + (fits && line.contains(";") ? "" : " ...")));
    }
    commands.stream()
        .flatMap(command -> command.notes().stream())
        .distinct()
        .forEach(note -> text.append(Words.comment(note)));
    return text.toString();
  }

  /** Such as "sales.pig, lines 2, 4, 5". */
  public static String places(List<Stage.Command> commands) {
    var lines = new LinkedHashMap<String, List<String>>();
    for (Position statement : lines(commands)) {
      lines
          .computeIfAbsent(statement.source(), source -> new ArrayList<>())
          .add(Integer.toString(statement.line()));
    }
    var text = new StringJoiner("; ");
    lines.forEach(
        (source, numbers) ->
            text.add(
                source
                    + (numbers.size() == 1 ? ", line " : ", lines ")
                    + String.join(", ", numbers)));
    return text.toString();
  }

  private static Set<Position> lines(List<Stage.Command> commands) {
    var lines =
        new TreeSet<>(Comparator.comparing(Position::source).thenComparingInt(Position::line));
    commands.forEach(command -> lines.addAll(command.statements()));
    return lines;
  }
}
