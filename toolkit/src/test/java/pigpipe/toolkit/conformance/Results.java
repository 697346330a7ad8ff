package pigpipe.toolkit.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Lines;

/** The rows of a run, by where they went: {@code stdout} or a folder under {@code out}. */
record Results(SortedMap<String, List<String>> sections) {
  static final String STDOUT = "stdout";

  private static final Pattern HEADING = Pattern.compile("==> (.*) <==");
  private static final Pattern HIDDEN = Pattern.compile("/[._]");

  /** Reads an .expected file. */
  static Results recorded(Path file) throws IOException {
    SortedMap<String, List<String>> sections = new TreeMap<>();
    List<String> rows = new ArrayList<>();
    for (String line : Lines.of(file)) {
      Matcher heading = HEADING.matcher(line);
      if (heading.matches()) {
        rows = new ArrayList<>();
        sections.put(heading.group(1), rows);
      } else {
        rows.add(line);
      }
    }
    return new Results(sections);
  }

  /** Gathers what a run printed, and what it stored under its working folder. */
  static Results gathered(byte[] stdout, Path work) throws IOException {
    SortedMap<String, List<String>> sections = new TreeMap<>();
    sections.put(STDOUT, Lines.of(stdout));
    for (Path file : Folders.filesUnder(work.resolve("out"))) {
      Path name = work.relativize(file);
      if (!HIDDEN.matcher(name.toString()).find()) {
        sections
            .computeIfAbsent(
                Lines.of(name.getParent().toString().getBytes(UTF_8)).get(0),
                folder -> new ArrayList<>())
            .addAll(Lines.of(file));
      }
    }
    sections.values().removeIf(List::isEmpty);
    return new Results(sections);
  }

  /** The text to compare, without the differences that the language leaves open. */
  List<String> canonical(Tolerance tolerance) {
    List<String> lines = new ArrayList<>();
    sections.forEach(
        (name, rows) -> {
          lines.add("==> " + name + " <==");
          lines.addAll(tolerance.canonical(rows));
        });
    return lines;
  }
}
