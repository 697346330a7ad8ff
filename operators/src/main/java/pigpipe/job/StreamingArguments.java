package pigpipe.job;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Writes the command line of Hadoop Streaming for one stage. */
final class StreamingArguments {
  private static final String CLASSES = "pigpipe.hadoop.";

  /** Whole lines cross the shuffle, sorted as bytes. */
  private static final List<String> SETTINGS =
      List.of(
          "stream.io.identifier.resolver.class=" + CLASSES + "WholeLines",
          "stream.map.input.ignoreKey=true",
          "stream.map.output=keyonlytext",
          "stream.reduce.input=keyonlytext",
          "stream.reduce.output=keyonlytext",
          "mapred.output.committer.class=" + CLASSES + "StageCommitter",
          // Every setting becomes a variable, and one that is too long stops the task.
          "stream.jobconf.truncate.limit=20000");

  /** For each kind of task. The container has to hold the operator's JVM too. */
  private static final List<String> TASK_SETTINGS =
      List.of("env=LC_ALL=C.UTF-8", "memory.mb=2048", "java.opts=-Xmx512m");

  private final StageRequest stage;
  private final Workspace work;
  private final HadoopStorage storage;
  private final Hadoop hadoop;
  private final List<String> shipping;

  /**
   * @param shipping the options that ship the stage's files
   */
  StreamingArguments(StageRequest stage, Workspace work, List<String> shipping) throws IOException {
    this.stage = stage;
    this.work = work;
    this.storage = new HadoopStorage(work);
    this.hadoop = new Hadoop(work);
    this.shipping = shipping;
  }

  /** The stage itself. {@code shares} is the output of its sampling job, or empty. */
  ProcessBuilder job(String output, int reducers, String shares) throws IOException {
    List<String> programs = new ArrayList<>(List.of("-partitioner", CLASSES + "StagePartitioner"));
    stage
        .combiner()
        .ifPresent(file -> programs.addAll(List.of("-combiner", "sh task.sh combine " + file)));
    stage
        .reducer()
        .ifPresent(file -> programs.addAll(List.of("-reducer", "sh task.sh reduce " + file)));
    programs.addAll(List.of("-numReduceTasks", Integer.toString(reducers)));
    return command("", "pigpipe.shares=" + shares, output, programs);
  }

  /** The stage's mappers alone, of whose lines only a sample is kept. */
  ProcessBuilder samplingJob(String output, int reducers) throws IOException {
    return command(
        ", sample", "pigpipe.sample.for=" + reducers, output, List.of("-numReduceTasks", "0"));
  }

  private ProcessBuilder command(
      String purpose, String setting, String output, List<String> programs) throws IOException {
    List<String> words = new ArrayList<>(Hadoop.streaming());
    words.addAll(
        List.of(
            "-D",
            "mapreduce.job.name="
                + hadoop.setting("job.name")
                + ": stage "
                + stage.number()
                + purpose,
            "-D",
            setting));
    settings().forEach(each -> words.addAll(List.of("-D", each)));
    List<String> arguments = new ArrayList<>(shipping);
    // The input format finds the inputs in the settings, but streaming insists on this option.
    arguments.addAll(List.of("-input", "inputs", "-output", output, "-mapper", "sh task.sh map"));
    arguments.addAll(
        List.of(
            "-inputformat",
            CLASSES + "StageInputFormat",
            "-outputformat",
            CLASSES + "StageOutputFormat"));
    arguments.addAll(programs);
    String start = System.getenv("PIGPIPE_START");
    if (start != null) {
      arguments.addAll(List.of("-cmdenv", "PIGPIPE_START=" + start));
    }
    return hadoop.command(words, arguments);
  }

  private List<String> settings() throws IOException {
    List<String> settings = new ArrayList<>(SETTINGS);
    for (String setting : TASK_SETTINGS) {
      settings.addAll(List.of("mapreduce.map." + setting, "mapreduce.reduce." + setting));
    }
    settings.add("pigpipe.zone=" + ZoneId.systemDefault().getId());
    List<StageRequest.Input> inputs = stage.inputs(storage);
    for (int i = 0; i < inputs.size(); i++) {
      String prefix = "pigpipe.input." + i;
      settings.add(prefix + ".path=" + inputs.get(i).path());
      settings.add(prefix + ".source=" + inputs.get(i).source());
      settings.add(prefix + ".mapper=" + inputs.get(i).mapper());
      settings.add(prefix + ".whole=" + inputs.get(i).whole());
    }
    settings.add("pigpipe.spreads=" + String.join(",", stage.spreads()));
    settings.add("pigpipe.tagged=" + stage.isTagged());
    settings.add("pigpipe.results=" + String.join(",", stage.results()));
    for (String result : stage.results()) {
      settings.add("pigpipe.suffix." + result + "=" + work.flow().compression(result).suffix());
    }
    return settings;
  }
}
