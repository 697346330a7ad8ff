package pigpipe.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.cluster.RemoteFiles;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/**
 * Where a load reads.
 *
 * @param patterns files, folders, globs or comma lists of them; {@link #STDIN} is stdin
 * @param tag on stdin, the tag of the wanted lines; null if lines have no tags
 * @param label what the report calls these rows; null if they are not counted
 */
public record Origin(List<String> patterns, @Nullable String tag, @Nullable String label) {
  public static final String STDIN = "-";

  public static Origin files(String pattern) {
    return new Origin(List.of(pattern.equals(STDIN) ? "./-" : pattern), null, pattern);
  }

  public static Origin stdin(@Nullable String tag) {
    return new Origin(List.of(STDIN), tag, null);
  }

  public Origin withLabel(@Nullable String other) {
    return new Origin(patterns, tag, other);
  }

  public boolean isStdin() {
    return patterns.equals(List.of(STDIN));
  }

  /** Finds the inputs, and fails if one is missing. */
  public List<Input> inputs(Streams streams) {
    var inputs = new ArrayList<Input>();
    for (String pattern : patterns) {
      if (pattern.equals(STDIN)) {
        inputs.add(streams.input(tag, label));
        continue;
      }
      if (Locations.isRemote(pattern)) {
        RemoteFiles.fetch(pattern).forEach(copy -> inputs.add(Input.of(copy.uri(), copy.file())));
        continue;
      }
      for (Path file : InputFiles.expand(pattern)) {
        inputs.add(Input.of(file));
      }
    }
    return inputs;
  }
}
