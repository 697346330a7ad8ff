package pigpipe.toolkit.pig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/** Finds the files that a script imports or runs. */
final class ScriptFiles {
  private ScriptFiles() {}

  /** Looks in the working folder, then on Pig's search path, then beside the script that asks. */
  static Path findImport(String name, String importer, Map<String, String> settings) {
    return find(
        name,
        importer,
        List.of(settings.getOrDefault("pig.import.search.path", "").split(",", -1)));
  }

  static Path find(String name, String caller, List<String> searchPath) {
    Path path = Locations.path(name);
    var candidates = new ArrayList<>(List.of(path));
    for (String folder : searchPath) {
      candidates.add(Path.of(folder.strip()).resolve(path));
    }
    candidates.add(Path.of(caller).resolveSibling(path));
    for (Path candidate : candidates) {
      if (Files.isRegularFile(candidate)) {
        return candidate;
      }
    }
    throw Failure.usage("there is no file " + name)
        .hint("It was looked for in the working folder and beside " + caller + ".");
  }
}
