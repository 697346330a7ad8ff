package pigpipe.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import pigpipe.error.Failure;
import pigpipe.io.FileCommands;

/** Runs commands on Hadoop's file system. */
final class HadoopFiles {
  private final Workspace work;
  private final Hadoop hadoop;

  HadoopFiles(Workspace work) throws IOException {
    this.work = work;
    this.hadoop = new Hadoop(work);
  }

  /** Runs actions of {@code pigpipe.hadoop.FileTool} that print nothing. */
  void perform(List<String> actions) throws IOException {
    perform(actions, OutputStream.nullOutputStream());
  }

  /** Runs actions of {@code pigpipe.hadoop.FileTool}, and returns what they print. */
  String ask(List<String> actions) throws IOException {
    var answer = new ByteArrayOutputStream();
    perform(actions, answer);
    return answer.toString(UTF_8);
  }

  void perform(List<String> actions, OutputStream out) throws IOException {
    Path error = work.note(".error-" + UUID.randomUUID());
    String jar = JobFiles.HOME.resolve("lib").resolve(Hadoop.JAR).toString();
    List<String> tool =
        List.of("hadoop", "jar", jar, "pigpipe.hadoop.FileTool", "-D", "pigpipe.error=" + error);
    try {
      run("hadoop jar", hadoop.command(tool, actions), out);
    } catch (Failure failure) {
      throw Files.exists(error) ? Failure.run(Files.readString(error)) : failure;
    }
  }

  /** Runs one of a script's file commands. */
  void runFileCommand(List<String> words, OutputStream stdout) throws IOException {
    if (words.get(0).equals("cat")) {
      // Pig's cat also prints the files of a folder, which hadoop fs -cat refuses.
      List<String> actions = new ArrayList<>();
      words.subList(1, words.size()).forEach(path -> actions.addAll(List.of("print", path)));
      perform(actions, stdout);
      return;
    }
    List<String> arguments = FileCommands.fsArguments(words);
    // "Deleted x" is a message, and stdout is for rows.
    OutputStream out =
        arguments.get(0).startsWith("-rm") ? OutputStream.nullOutputStream() : stdout;
    run(String.join(" ", words), hadoop.command(List.of("hadoop", "fs"), arguments), out);
  }

  private void run(String what, ProcessBuilder command, OutputStream out) throws IOException {
    Path messages = work.note(".log-" + UUID.randomUUID());
    Process process = Hadoop.start(command.redirectError(Redirect.to(messages.toFile())));
    process.getInputStream().transferTo(out);
    boolean succeeded = Hadoop.succeeds(process);
    HadoopLog log = new HadoopLog();
    log.read(Files.newInputStream(messages), job -> {});
    Files.delete(messages);
    if (!succeeded) {
      throw Failure.run(what + " failed").hint(log.errors());
    }
  }
}
