package pigpipe.job;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/**
 * What a stage's tasks find in their folder. It is shipped through links, since Hadoop cannot take
 * a path that holds a space or a comma.
 */
final class Shipment {
  private Shipment() {}

  /**
   * Makes the links in the folder that the job is submitted from, and returns the options that ship
   * them.
   */
  static List<String> prepare(StageRequest stage, HadoopStorage storage, Path folder)
      throws IOException {
    Path ship = Files.createDirectory(folder.resolve("ship"));
    link(JobFiles.HOME.resolve("bin"), ship);
    Path lib = Files.createDirectory(ship.resolve("lib"));
    for (Path jar : JobFiles.libraries(JobFiles.HOME)) {
      link(jar, lib);
    }
    for (String name :
        Stream.of(stage.mappers().stream(), stage.combiner().stream(), stage.reducer().stream())
            .flatMap(names -> names)
            .toList()) {
      link(stageFile(name), ship);
    }
    try (InputStream task = requireNonNull(Shipment.class.getResourceAsStream("task.sh"))) {
      Files.copy(task, ship.resolve("task.sh"));
    }
    List<String> files = new ArrayList<>();
    Locations.children(ship).forEach(file -> files.add(folder.relativize(file).toString()));
    for (String side : stage.sides()) {
      files.add(storage.result(side) + "#" + side);
    }
    List<String> options =
        new ArrayList<>(
            List.of("-libjars", "ship/lib/" + Hadoop.JAR, "-files", String.join(",", files)));
    if (Files.exists(JobFiles.HOME.resolve(JobFiles.JAVA))) {
      link(JobFiles.HOME.resolve(JobFiles.JAVA), ship);
      options.addAll(List.of("-archives", "ship/" + JobFiles.JAVA + "#shipped-java"));
    }
    return options;
  }

  private static Path stageFile(String name) {
    Path file = JobFiles.HOME.resolve(name);
    if (!name.matches("[\\w.-]+") || !Files.isRegularFile(file)) {
      throw Failure.usage("there is no stage file " + name + " in " + JobFiles.HOME);
    }
    return file;
  }

  private static void link(Path file, Path folder) throws IOException {
    Files.createSymbolicLink(folder.resolve(file.getFileName()), file);
  }
}
