package pigpipe.job;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import pigpipe.error.Failure;
import pigpipe.io.PartFiles;
import pigpipe.io.TagRouter;

/** The last command of a pipeline: it writes part files, and answers for the whole pipe. */
final class ResultWriter {
  private static final int BUFFER_SIZE = 1 << 16;

  private final Workspace work;
  private final List<String> results;
  private final boolean tagged;

  ResultWriter(Workspace work, List<String> results, boolean tagged) {
    if (results.isEmpty() || (!tagged && results.size() > 1)) {
      throw Failure.usage("write takes one name, and route one or more");
    }
    this.work = work;
    this.results = results;
    this.tagged = tagged;
  }

  void copy(InputStream lines) throws IOException {
    FlowPaths flow = work.flow();
    Path stage = work.addStage();
    Map<String, PartFiles> outputs = new LinkedHashMap<>();
    for (String result : results) {
      Path folder = work.result(result);
      if (!Files.isDirectory(folder)) {
        Files.createDirectory(folder);
      }
      outputs.put(result, new PartFiles(folder, flow.compression(result)));
    }
    TagRouter.write(
        outputs,
        tagged,
        target -> {
          IOUtils.copy(lines, target, BUFFER_SIZE);
          // A command that fails is noted before its end of the pipe closes, so by now all are.
          work.requireNoFailure();
        });
    Reports.addStage(work, stage, tagged ? "" : results.get(0));
  }
}
