package pigpipe.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/** Carries reports from the processes of a planned script to the one that prints the summary. */
public final class ReportFile {
  private ReportFile() {}

  /** Adds a report with one write, so that processes can share the file. */
  public static void append(Report report, Path file) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, Long> input : report.read().entrySet()) {
      addLine(text, "read", input.getKey(), input.getValue(), "");
    }
    for (Map.Entry<String, Long> output : report.written().entrySet()) {
      addLine(text, "written", output.getKey(), output.getValue(), "");
    }
    for (Map.Entry<String, Report.Problem> entry : report.problems().entrySet()) {
      addLine(text, "problem", entry.getKey(), entry.getValue().count(), entry.getValue().first());
    }
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  /** Adds all the reports in a file to one. */
  public static void readInto(Report report, Path file) throws IOException {
    for (String line : Files.readAllLines(file)) {
      String[] fields = line.split(" ", -1);
      String name = URLDecoder.decode(fields[1], UTF_8);
      long count = Long.parseLong(fields[2]);
      switch (fields[0]) {
        case "read" -> report.addRead(name, count);
        case "written" -> report.addWritten(name, count);
        default -> report.addProblem(name, count, URLDecoder.decode(fields[3], UTF_8));
      }
    }
  }

  private static void addLine(
      StringBuilder text, String kind, String name, long count, String example) {
    text.append(kind).append(' ').append(URLEncoder.encode(name, UTF_8));
    text.append(' ').append(count).append(' ').append(URLEncoder.encode(example, UTF_8));
    text.append('\n');
  }
}
