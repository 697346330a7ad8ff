package pigpipe.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pigpipe.engine.Report;
import pigpipe.engine.ReportFile;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/** Tells what a run did. The reports of a planned script's processes add up to those of one. */
public final class Summary {
  /** The script names this file in PIGPIPE_REPORT. */
  private static final String LATEST = ".report";

  private static final String TOTAL = ".summary";
  private static final String STDOUT_RESULT = ".stdout-result";

  private Summary() {}

  /** The lines that end a run, in every mode. */
  public static String text(Report report) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, Long> input : new TreeMap<>(report.read()).entrySet()) {
      text.append("Read " + count(input.getValue(), "row") + " from " + input.getKey() + "\n");
    }
    for (Map.Entry<String, Long> output : new TreeMap<>(report.written()).entrySet()) {
      text.append("Stored " + count(output.getValue(), "row") + " in " + output.getKey() + "\n");
    }
    for (Map.Entry<String, Report.Problem> entry : report.problems().entrySet()) {
      text.append("warning: " + entry.getKey() + ": " + count(entry.getValue().count(), "time"));
      text.append(
          entry.getValue().first().isEmpty()
              ? "\n"
              : "\n  first: " + entry.getValue().first() + "\n");
    }
    return text.toString();
  }

  private static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Files the reports of a stage that has ended, and notes what its untagged rows were. */
  static void addStage(Workspace work, Path stage, String stdoutResult) throws IOException {
    if (Files.exists(work.note(LATEST))) {
      Files.move(work.note(LATEST), stage.resolve("report"));
    }
    Files.writeString(stage.resolve(STDOUT_RESULT), stdoutResult);
  }

  /**
   * Keeps what concerns the flow's own inputs and outputs, and drops what passed between stages.
   */
  static void addFlow(Workspace work) throws IOException {
    FlowPaths flow = work.flow();
    Report total = new Report();
    Map<String, Long> counted = new HashMap<>();
    for (Path stage : work.stages()) {
      Report report = read(stage);
      for (String input : flow.inputs()) {
        total.addRead(input, beyond(counted, input, report.read().getOrDefault(input, 0L)));
      }
      String stdoutResult = Files.readString(stage.resolve(STDOUT_RESULT));
      for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
        String key = output.getKey().equals(stdoutResult) ? "stdout" : output.getKey();
        total.addWritten(output.getValue(), report.written().getOrDefault(key, 0L));
      }
      for (Map.Entry<String, Report.Problem> entry : report.problems().entrySet()) {
        String first = entry.getValue().first();
        long count = beyond(counted, entry.getKey() + first, entry.getValue().count());
        total.addProblem(entry.getKey(), count, first);
      }
    }
    ReportFile.append(total, work.note(TOTAL));
  }

  static void print(Workspace work) throws IOException {
    if (Files.exists(work.note(TOTAL))) {
      Report total = new Report();
      ReportFile.readInto(total, work.note(TOTAL));
      System.err.print(text(total));
    }
  }

  private static Report read(Path stage) throws IOException {
    Report report = new Report();
    List<Path> files = Locations.children(stage);
    files.removeIf(InputFiles::isHidden);
    for (Path file : files) {
      ReportFile.readInto(report, file);
    }
    return report;
  }

  /** Two stages may read one input. Its rows, and its bad values, still count once. */
  private static long beyond(Map<String, Long> counted, String key, long count) {
    long earlier = counted.getOrDefault(key, 0L);
    counted.put(key, Math.max(earlier, count));
    return Math.max(0, count - earlier);
  }
}
