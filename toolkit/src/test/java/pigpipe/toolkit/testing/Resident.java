package pigpipe.toolkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import pigpipe.function.Joda;
import pigpipe.io.Locations;

/**
 * A JVM that stays in one folder and runs command after command, which spares each the cost of
 * starting one. A test's own JVM cannot do that, because it cannot change its working folder.
 */
public final class Resident implements AutoCloseable {
  private static final String STATUS = "\0status ";
  private static final int PATIENCE_MINUTES = 5;

  private final Path root;
  private final Class<? extends Entry> entry;
  private final List<String> jvmOptions;
  private Process process;

  /** A command's main method, which gives its exit status rather than ending the JVM. */
  public interface Entry {
    int run(String[] arguments) throws Exception;
  }

  /** {@code root} is an empty folder. The JVM starts with the first command. */
  public Resident(Path root, Class<? extends Entry> entry, String... jvmOptions)
      throws IOException {
    this.root = root;
    this.entry = entry;
    this.jvmOptions = List.of(jvmOptions);
    Files.createDirectories(root.resolve("work"));
  }

  /** The commands' working folder, emptied. */
  public Path cleanFolder() throws IOException {
    Locations.children(root.resolve("work")).forEach(Locations::delete);
    return root.resolve("work");
  }

  public Outcome run(List<String> arguments) throws IOException {
    Files.write(root.resolve("stdout"), new byte[0]);
    if (process == null || !process.isAlive()) {
      process = start();
    }
    var request = new DataOutputStream(process.getOutputStream());
    request.writeInt(arguments.size());
    for (String argument : arguments) {
      request.writeUTF(argument);
    }
    request.flush();

    var done = new CompletableFuture<Void>();
    done.orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES)
        .exceptionally(
            late -> {
              close();
              return null;
            });
    try {
      return awaitOutcome();
    } finally {
      done.complete(null);
    }
  }

  @Override
  public void close() {
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }

  private Process start() throws IOException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(jvmOptions);
    command.addAll(List.of(Resident.class.getName(), entry.getName()));
    var builder =
        new ProcessBuilder(command)
            .directory(root.resolve("work").toFile())
            .redirectOutput(ProcessBuilder.Redirect.appendTo(root.resolve("stdout").toFile()));
    Processes.setUp(builder.environment());
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder.start();
  }

  private Outcome awaitOutcome() throws IOException {
    var stderr = new StringBuilder();
    BufferedReader lines = process.errorReader(UTF_8);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      int mark = line.indexOf(STATUS);
      if (mark >= 0) {
        return new Outcome(
            Integer.parseInt(line.substring(mark + STATUS.length())),
            Files.readAllBytes(root.resolve("stdout")),
            stderr.append(line, 0, mark).toString());
      }
      stderr.append(line).append('\n');
    }
    close();
    throw new AssertionError("the command ended its JVM, or hung:\n" + stderr);
  }

  /** Serves requests until the test closes its end, or dies. */
  public static void main(String[] entryName) throws Exception {
    var entry = (Entry) Class.forName(entryName[0]).getConstructor().newInstance();
    var requests = new DataInputStream(System.in);
    try {
      while (true) {
        String[] arguments = new String[requests.readInt()];
        for (int i = 0; i < arguments.length; i++) {
          arguments[i] = requests.readUTF();
        }
        // An earlier script may have set a zone of its own.
        Joda.setDefaultZone(ZoneId.of("UTC"));
        int status = entry.run(arguments);
        System.out.flush();
        System.err.println(STATUS + status);
      }
    } catch (EOFException noMoreRequests) {
      System.exit(0);
    } catch (Exception | Error crash) {
      crash.printStackTrace();
      System.exit(1);
    }
  }
}
