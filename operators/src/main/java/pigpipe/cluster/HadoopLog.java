package pigpipe.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks out of Hadoop's long log what a person needs: the job's progress, and its errors. */
public final class HadoopLog {
  private static final Pattern CLUSTER_JOB = Pattern.compile("Running job: (job_\\d+_\\d+)");
  private static final Pattern PROGRESS = Pattern.compile("map \\d+% reduce \\d+%");
  private static final Pattern LOG_LINE = Pattern.compile("\\b(INFO|WARN|DEBUG)\\b|^\\s|^$");
  private static final int MOST_ERRORS = 6;

  /** With this variable set, the whole log is shown. */
  private static final String VERBOSE = "PIGPIPE_HADOOP_LOG";

  private final Set<String> errors = new LinkedHashSet<>();
  private String clusterJob = "";

  /** Reads a log to its end. A job that starts on a cluster is passed to {@code started}. */
  public void read(InputStream log, Consumer<String> started) throws IOException {
    boolean verbose = System.getenv(VERBOSE) != null;
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(log, UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher job = CLUSTER_JOB.matcher(line);
        Matcher progress = PROGRESS.matcher(line);
        if (job.find()) {
          clusterJob = job.group(1);
          started.accept(clusterJob);
        }
        if (verbose) {
          System.err.println(line);
        } else if (progress.find() && !clusterJob.isEmpty()) {
          System.err.println(clusterJob + ": " + progress.group());
        }
        if (errors.size() < MOST_ERRORS && !LOG_LINE.matcher(line).find()) {
          errors.add(line);
        }
      }
    }
  }

  /**
   * The job's name on the cluster. The local job runner's jobs end with their process, and have
   * none.
   */
  public Optional<String> clusterJob() {
    return Optional.of(clusterJob).filter(id -> !id.isEmpty());
  }

  /** The lines that were neither routine nor part of a stack trace, and how to see the rest. */
  public String errors() {
    StringBuilder text = new StringBuilder();
    errors.forEach(line -> text.append("  ").append(line).append('\n'));
    return text + "Set " + VERBOSE + "=1 to see all that Hadoop logs.";
  }
}
