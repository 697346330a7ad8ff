package pigpipe.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pigpipe.engine.Report;
import pigpipe.engine.ReportFile;
import pigpipe.engine.Summary;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/** Adds up the reports of a run's processes, into what a run in one process would have reported. */
final class Reports {
  /** The script names this file in PIGPIPE_REPORT. */
  private static final String LATEST = ".report";

  private static final String TOTAL = ".summary";
  private static final String STDOUT_RESULT = ".stdout-result";

  private Reports() {}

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
    Report total = total(work);
    for (Path stage : work.stages()) {
      Report all = read(stage);
      Report kept = new Report();
      for (String input : flow.inputs()) {
        kept.addRead(input, all.read().getOrDefault(input, 0L));
      }
      String stdoutResult = Files.readString(stage.resolve(STDOUT_RESULT));
      for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
        Long rows =
            all.written().get(output.getKey().equals(stdoutResult) ? "stdout" : output.getKey());
        if (rows != null) {
          kept.addWritten(output.getValue(), rows);
        }
      }
      for (Map.Entry<String, Report.Problem> entry : all.problems().entrySet()) {
        kept.addProblem(entry.getKey(), entry.getValue().count(), entry.getValue().first());
      }
      // Two stages may read one input, as two flows may. Its rows and bad values count once.
      total.addFlow(kept);
    }
    Files.deleteIfExists(work.note(TOTAL));
    ReportFile.append(total, work.note(TOTAL));
  }

  /** Prints the summary of the flows that have finished. */
  static void print(Workspace work) throws IOException {
    System.err.print(Summary.of(total(work)));
  }

  private static Report total(Workspace work) throws IOException {
    Report total = new Report();
    if (Files.exists(work.note(TOTAL))) {
      ReportFile.readInto(total, work.note(TOTAL));
    }
    return total;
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
}
