package pigpipe.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import pigpipe.cluster.Hadoop;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/**
 * The temporary folder of one run. A result is a folder of its name; what one {@code pig-job} notes
 * for the next has a name that starts with a dot.
 */
final class Workspace {
  /** The script removes this file when a command in a pipe fails. */
  private static final String NO_FAILURE = ".ok";

  private static final String FLOW = ".flow";
  private static final String STAGES = ".stages";
  private static final String DONE = ".done";
  private static final String STEPS = ".steps";
  private static final String HADOOP = ".hadoop";

  private final Path folder;

  private Workspace(Path folder) {
    this.folder = folder;
  }

  static Workspace ofThisRun() {
    String folder = System.getenv("PIGPIPE_WORK");
    if (folder == null || folder.isEmpty() || !Files.isDirectory(Path.of(folder))) {
      throw Failure.usage("PIGPIPE_WORK must name the run's temporary folder")
          .hint("The scripts that pigpipe plan prints set it.");
    }
    return new Workspace(Path.of(folder).toAbsolutePath());
  }

  /** The folder of a result. */
  Path result(String name) {
    if (name.isEmpty() || name.startsWith(".") || name.contains("/")) {
      throw Failure.usage("'" + name + "' cannot be the name of a result");
    }
    return folder.resolve(name);
  }

  Path note(String name) {
    return folder.resolve(name);
  }

  void save(String note, List<String> words) throws IOException {
    Files.writeString(note(note), words.isEmpty() ? "" : String.join("\0", words) + "\0");
  }

  List<String> load(String note) throws IOException {
    List<String> words = List.of(Files.readString(note(note)).split("\0", -1));
    return words.subList(0, words.size() - 1);
  }

  /** Notes that the run uses Hadoop, and keeps the words that are -D settings. */
  void chooseHadoop(List<String> words) throws IOException {
    List<String> settings =
        new ArrayList<>(List.of("pigpipe.directory=" + Path.of("").toAbsolutePath()));
    words.stream()
        .filter(word -> word.startsWith("-D"))
        .forEach(word -> settings.add(word.substring(2)));
    save(HADOOP, settings);
  }

  boolean usesHadoop() {
    return Files.exists(note(HADOOP));
  }

  Hadoop hadoop() throws IOException {
    if (!usesHadoop()) {
      throw Failure.usage("this run does not use Hadoop")
          .hint("Run pig-job configure --hadoop first.");
    }
    return new Hadoop(load(HADOOP));
  }

  FlowPaths startFlow(List<String> words) throws IOException {
    FlowPaths flow = FlowPaths.parse(words);
    save(FLOW, words);
    save(NO_FAILURE, List.of());
    Files.createDirectories(note(STAGES));
    return flow;
  }

  boolean hasFlow() {
    return Files.exists(note(FLOW));
  }

  FlowPaths flow() throws IOException {
    if (!hasFlow()) {
      throw Failure.usage("no data flow has begun").hint("Run pig-job begin first.");
    }
    return FlowPaths.parse(load(FLOW));
  }

  void requireNoFailure() {
    if (hasFlow() && !Files.exists(note(NO_FAILURE))) {
      throw Failure.run("a command in the pipeline failed, so nothing was stored");
    }
  }

  /** Makes the folder for the reports of the flow's next pipeline. */
  Path addStage() throws IOException {
    return stage(stages().size() + 1);
  }

  /** Makes the folder for the reports of a stage's processes. The names sort by number. */
  Path stage(int number) throws IOException {
    return Files.createDirectories(
        note(STAGES).resolve(Integer.toString(1_000_000 + number).substring(1)));
  }

  /** Names the script's next step. */
  String nextStep() throws IOException {
    Files.writeString(note(STEPS), ".", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return "step-" + Files.size(note(STEPS));
  }

  void markDone(String what) throws IOException {
    Files.createFile(Files.createDirectories(note(DONE)).resolve(what));
  }

  boolean isDone(String what) {
    return Files.exists(note(DONE).resolve(what));
  }

  boolean hasDoneAStage() {
    return Files.exists(note(DONE))
        && Locations.children(note(DONE)).stream()
            .anyMatch(done -> done.getFileName().toString().startsWith("stage-"));
  }

  /** The notes that a run needs to go on from here. It counts its steps anew. */
  List<Path> progress() {
    List<Path> notes = Locations.children(folder);
    notes.removeIf(note -> !note.getFileName().toString().startsWith(".") || note.endsWith(STEPS));
    return notes;
  }

  List<Path> stages() {
    return Locations.children(note(STAGES));
  }

  void removeResults() {
    for (Path entry : Locations.children(folder)) {
      if (!entry.getFileName().toString().startsWith(".")) {
        Locations.delete(entry);
      }
    }
  }

  void endFlow() {
    removeResults();
    Locations.delete(note(STAGES));
    Locations.delete(note(FLOW));
  }

  void remove() {
    Locations.delete(folder);
  }
}
