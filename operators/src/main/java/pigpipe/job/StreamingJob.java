package pigpipe.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.io.Glob;
import pigpipe.io.Locations;

/** Runs one stage of a job folder as a Hadoop Streaming job. */
final class StreamingJob {
  private static final String CLASSES = "pigpipe.hadoop.";

  /** Whole lines cross the shuffle, sorted as bytes and partitioned on their first field. */
  private static final List<String> SETTINGS =
      List.of(
          "stream.io.identifier.resolver.class=" + CLASSES + "WholeLines",
          "stream.map.input.ignoreKey=true",
          "stream.map.output=keyonlytext",
          "stream.reduce.input=keyonlytext",
          "stream.reduce.output=keyonlytext",
          "mapreduce.partition.keypartitioner.options=-k1,1",
          "mapred.output.committer.class=" + CLASSES + "StageCommitter",
          // Every setting becomes a variable, and one that is too long stops the task.
          "stream.jobconf.truncate.limit=20000");

  /** For each kind of task. The container has to hold the operator's JVM too. */
  private static final List<String> TASK_SETTINGS =
      List.of("env=LC_ALL=C.UTF-8", "memory.mb=2048", "java.opts=-Xmx512m");

  private final Workspace work;
  private final Options options;
  private final HadoopStorage storage;
  private final List<String> settings = new ArrayList<>(SETTINGS);
  private final List<Path> stageFiles = new ArrayList<>();
  private int inputs;

  StreamingJob(Workspace work, List<String> words) throws IOException {
    this.work = work;
    this.options =
        new Options(
            words,
            "--map",
            "--map-whole",
            "--combine",
            "--reduce",
            "--reducers",
            "--side",
            "--write",
            "--route");
    this.storage = new HadoopStorage(work);
  }

  void run() throws IOException {
    Path stage = work.addStage();
    // The local job runner works in the caller's folder, where a file would hide a shipped one.
    Path folder = Files.createDirectory(work.note(".submit"));
    addInputs("--map", false);
    addInputs("--map-whole", true);
    addResults();
    List<String> programs = programs();
    List<String> arguments = shippedFiles(folder);
    arguments.addAll(List.of("-input", "inputs", "-output", storage.jobOutput(stage)));
    arguments.addAll(programs);

    ProcessBuilder command = new Hadoop(work).command(streaming(), arguments);
    Process process = Hadoop.start(command.directory(folder.toFile()).redirectErrorStream(true));
    HadoopLog log = new HadoopLog();
    log.read(process.getInputStream(), storage::jobStarted);
    if (!Hadoop.succeeds(process)) {
      throw failure(folder, log);
    }
    storage.jobEnded();
    Locations.delete(folder);
    Summary.addStage(work, stage, String.join("", options.all("--write")));
  }

  private void addInputs(String option, boolean whole) throws IOException {
    for (Map.Entry<String, String> mapper : options.named(option).entrySet()) {
      String source = mapper.getValue();
      String paths = source.startsWith("@") ? storage.result(source.substring(1)) : source;
      String file = stageFile(mapper.getKey());
      for (String path : Glob.splitList(paths)) {
        String prefix = "pigpipe.input." + inputs++;
        settings.add(prefix + ".path=" + path);
        settings.add(prefix + ".source=" + source);
        settings.add(prefix + ".mapper=" + file);
        settings.add(prefix + ".whole=" + whole);
      }
    }
  }

  private void addResults() throws IOException {
    List<String> results = options.all("--route");
    settings.add("pigpipe.tagged=" + !results.isEmpty());
    results.addAll(options.all("--write"));
    if (inputs == 0 || results.isEmpty()) {
      throw Failure.usage("submit needs a mapper and a result").hint("See pig-job --help.");
    }
    settings.add("pigpipe.results=" + String.join(",", results));
    for (String result : results) {
      settings.add("pigpipe.suffix." + result + "=" + work.flow().compression(result).suffix());
    }
  }

  private List<String> programs() {
    List<String> words = new ArrayList<>(List.of("-mapper", "sh task.sh map"));
    words.addAll(List.of("-inputformat", CLASSES + "StageInputFormat"));
    words.addAll(List.of("-outputformat", CLASSES + "StageOutputFormat"));
    words.addAll(List.of("-partitioner", "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner"));
    for (String file : options.all("--combine")) {
      words.addAll(List.of("-combiner", "sh task.sh combine " + stageFile(file)));
    }
    for (String file : options.all("--reduce")) {
      words.addAll(List.of("-reducer", "sh task.sh reduce " + stageFile(file)));
    }
    // Without --reducers, the cluster's settings and the user's decide.
    for (String count :
        options.all("--reduce").isEmpty() ? List.of("0") : options.all("--reducers")) {
      words.addAll(List.of("-numReduceTasks", count));
    }
    return words;
  }

  private String stageFile(String name) {
    Path file = Hadoop.HOME.resolve(name);
    if (!name.matches("[\\w.-]+") || !Files.isRegularFile(file)) {
      throw Failure.usage("there is no stage file " + name + " in " + Hadoop.HOME);
    }
    stageFiles.add(file);
    return name;
  }

  /** Ships links, since Hadoop cannot take a path that holds a space or a comma. */
  private List<String> shippedFiles(Path folder) throws IOException {
    Path ship = Files.createDirectory(folder.resolve("ship"));
    Files.createSymbolicLink(ship.resolve("bin"), Hadoop.HOME.resolve("bin"));
    Path lib = Files.createDirectory(ship.resolve("lib"));
    for (Path jar : JobFiles.libraries(Hadoop.HOME)) {
      Files.createSymbolicLink(lib.resolve(jar.getFileName()), jar);
    }
    for (Path file : stageFiles) {
      Files.createSymbolicLink(ship.resolve(file.getFileName()), file);
    }
    try (InputStream task = requireNonNull(StreamingJob.class.getResourceAsStream("task.sh"))) {
      Files.copy(task, ship.resolve("task.sh"));
    }
    List<String> files = new ArrayList<>();
    Locations.children(ship).forEach(file -> files.add(folder.relativize(file).toString()));
    for (String side : options.all("--side")) {
      files.add(storage.result(side) + "#" + side);
    }
    return new ArrayList<>(
        List.of("-libjars", "ship/lib/" + Hadoop.JAR, "-files", String.join(",", files)));
  }

  private List<String> streaming() {
    List<String> words = new ArrayList<>(Hadoop.streaming());
    words.addAll(List.of("-D", "mapreduce.job.name=pigpipe " + name()));
    settings.forEach(setting -> words.addAll(List.of("-D", setting)));
    for (String setting : TASK_SETTINGS) {
      words.addAll(List.of("-D", "mapreduce.map." + setting, "-D", "mapreduce.reduce." + setting));
    }
    return words;
  }

  /** A stage's files are named after its number: 2-map.sh. */
  private String name() {
    return "stage " + stageFiles.get(0).getFileName().toString().split("-", 2)[0];
  }

  /** Prefers a task's own message to Hadoop's, which gives only the exit status. */
  private Failure failure(Path folder, HadoopLog log) throws IOException {
    Failure failure = Failure.run(name() + " failed on Hadoop");
    storage.fetchMessages(folder);
    for (Path file : Locations.children(folder)) {
      if (file.toString().endsWith(".failed") && Files.size(file) > 0) {
        return failure.hint(new String(Files.readAllBytes(file), UTF_8).stripTrailing());
      }
    }
    return failure.hint(log.errors());
  }
}
