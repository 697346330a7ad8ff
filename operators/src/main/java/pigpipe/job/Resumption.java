package pigpipe.job;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import pigpipe.cluster.HadoopFiles;
import pigpipe.error.Failure;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;
import pigpipe.io.Shipped;

/**
 * Lets a run on Hadoop go on from where the last one failed. That run's notes are kept in the
 * user's state folder, under a name made of the script's name and the folder where it ran. The next
 * run takes them over, or discards them together with their scratch folder.
 */
final class Resumption {
  private static final String KEPT_AT = ".kept-at";
  private static final String PLAN = ".plan";
  private static final String INPUTS = ".inputs";
  private static final String STAMPS = ".stamps";

  private Resumption() {}

  /**
   * @param words the command line of run.sh
   */
  static void start(Workspace work, List<String> words) throws IOException {
    String name = Path.of("").toAbsolutePath() + "\n" + work.hadoop().setting("job.name");
    Path kept = stateFolder().resolve("pigpipe").resolve(digest(name));
    String plan = describePlan(words);
    if (words.contains("--resume")) {
      takeOver(kept, plan, work);
    } else if (Files.exists(kept.resolve(HadoopStorage.SCRATCH))) {
      new HadoopFiles(work.hadoop())
          .perform(List.of("remove", Files.readString(kept.resolve(HadoopStorage.SCRATCH))));
    }
    Locations.delete(kept);
    Files.writeString(work.note(PLAN), plan);
    Files.writeString(work.note(KEPT_AT), kept.toString());
  }

  static void noteInputs(Workspace work, List<String> inputs, String stamps) throws IOException {
    for (String input : inputs) {
      append(work.note(INPUTS), input + "\0");
    }
    append(work.note(STAMPS), stamps);
  }

  /** Keeps the notes of a run that failed, if a later run could gain from them. */
  static boolean keep(Workspace work) throws IOException {
    if (!work.hasDoneAStage() || !Files.exists(work.note(KEPT_AT))) {
      return false;
    }
    Path kept = Files.createDirectories(Path.of(Files.readString(work.note(KEPT_AT))));
    copy(work.progress(), kept);
    System.err.println(
        "The finished stages are kept. To go on from there, run again with --resume.");
    return true;
  }

  /** Says that the run is not to be kept. */
  static void forget(Workspace work) {
    Locations.delete(work.note(KEPT_AT));
  }

  private static void takeOver(Path kept, String plan, Workspace work) throws IOException {
    if (!Files.exists(kept.resolve(PLAN))) {
      System.err.println("No failed run is kept, so this one starts from the beginning.");
      return;
    }
    if (!Files.readString(kept.resolve(PLAN)).equals(plan)) {
      throw cannotResume("the script, or one of its paths,");
    }
    List<String> inputs = List.of(Files.readString(kept.resolve(INPUTS)).split("\0"));
    if (!new HadoopFiles(work.hadoop())
        .perform(FlowPaths.checking(inputs))
        .equals(Files.readString(kept.resolve(STAMPS)))) {
      throw cannotResume("an input");
    }
    // This run's own settings stay: more memory may be just what the stage lacked.
    copy(
        Locations.children(kept).stream()
            .filter(note -> !Files.exists(work.note(note.getFileName().toString())))
            .toList(),
        work.note(""));
  }

  private static Failure cannotResume(String what) {
    return Failure.run("cannot resume: " + what + " has changed since the run that failed")
        .hint("Run without --resume, to start again.");
  }

  private static String describePlan(List<String> words) throws IOException {
    var text = new StringBuilder();
    words.stream()
        .filter(word -> !word.startsWith("-"))
        .forEach(word -> text.append(word).append('\0'));
    for (Path file : Locations.children(Shipped.HOME)) {
      if (file.toString().endsWith(".sh")) {
        text.append(Files.readString(file, ISO_8859_1));
      }
    }
    // A stage that ran the user's code as it was before a repair has to run again.
    Path code = Shipped.HOME.resolve(Shipped.FOLDER);
    for (Path file : Files.exists(code) ? InputFiles.expand(code.toString()) : List.<Path>of()) {
      text.append(UUID.nameUUIDFromBytes(Files.readAllBytes(file)));
    }
    return digest(text.toString());
  }

  private static void copy(List<Path> notes, Path folder) throws IOException {
    for (Path note : notes) {
      Path target = folder.resolve(note.getFileName());
      Locations.delete(target);
      if (Files.isDirectory(note)) {
        PathUtils.copyDirectory(note, target);
      } else {
        Files.copy(note, target);
      }
    }
  }

  private static void append(Path file, String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private static Path stateFolder() {
    String chosen = System.getenv().getOrDefault("XDG_STATE_HOME", "");
    return chosen.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".local", "state")
        : Path.of(chosen).toAbsolutePath();
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
