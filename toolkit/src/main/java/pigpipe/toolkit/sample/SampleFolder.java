package pigpipe.toolkit.sample;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Lossless;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.format.Formats;
import pigpipe.format.Loader;
import pigpipe.format.Origin;
import pigpipe.format.PigStorage;
import pigpipe.format.json.SchemaFile;
import pigpipe.io.Locations;
import pigpipe.io.StagedOutput;
import pigpipe.operator.Load;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Lines;
import pigpipe.toolkit.source.SourceText;
import pigpipe.toolkit.stage.UniqueNames;
import pigpipe.type.Schema;

/**
 * A folder of sampled inputs. {@code inputs.tsv} has a line for each LOAD: its folder under {@code
 * inputs}, its alias, its path, and how the rows are written. Runs on the sample store under {@code
 * out}.
 */
public final class SampleFolder {
  private static final String INDEX = "inputs.tsv";

  /**
   * The input's own lines. Formats in which a line is not always a row get the lossless form
   * instead.
   */
  private static final String LINES = "lines";

  private final Path folder;
  private final List<Entry> entries = new ArrayList<>();

  private record Entry(String name, String alias, String path, String form) {}

  private SampleFolder(Path folder) {
    this.folder = folder;
  }

  public static SampleFolder open(Path folder) {
    var sample = new SampleFolder(folder);
    if (!Files.isRegularFile(folder.resolve(INDEX))) {
      throw Failure.run(folder + " is not a sample")
          .hint("Make one with: pigpipe sample SCRIPT -o " + folder);
    }
    for (String line : SourceText.read(folder.resolve(INDEX)).text().lines().toList()) {
      String[] fields = line.split("\t", -1);
      if (fields.length != 4) {
        throw sample.stale(folder.resolve(INDEX) + " is damaged");
      }
      sample.entries.add(new Entry(fields[0], fields[1], fields[2], fields[3]));
    }
    return sample;
  }

  /** Writes a new folder, completely or not at all. */
  public static void write(Sampler sampler, Path target) {
    StagedOutput output = StagedOutput.begin(target);
    try {
      var index = new StringBuilder();
      var names = new UniqueNames();
      for (Pool pool : sampler.pools()) {
        String alias = requireNonNullElse(pool.node().alias(), "");
        String name = names.take(alias.isEmpty() ? "rows" : alias);
        write(pool, Files.createDirectories(output.folder().resolve("inputs").resolve(name)));
        index
            .append(
                String.join(
                    "\t",
                    name,
                    oneLine(alias),
                    oneLine(ScriptPath.of(pool.load())),
                    form(pool.load())))
            .append('\n');
      }
      Files.writeString(output.folder().resolve(INDEX), index);
      output.commit();
    } catch (IOException e) {
      throw Failure.io("write " + target, e);
    } finally {
      output.abort();
    }
  }

  /** Removes what an earlier run on the sample stored. */
  public void clearOutputs() {
    Locations.delete(folder.resolve("out"));
  }

  /** The folder of a LOAD's rows, found by its path and else its alias; null if there is none. */
  @Nullable String input(String alias, String path) {
    Entry entry = find(alias, path);
    return entry == null ? null : folder.resolve("inputs").resolve(entry.name).toString();
  }

  Load swap(String alias, Load load) {
    String path = ScriptPath.of(load);
    Entry entry = find(alias, path);
    if (entry == null) {
      throw stale(folder + " has no rows for " + path);
    }
    if (!entry.form.equals(form(load))) {
      throw stale("this LOAD has changed since " + folder + " was made");
    }
    return new Load(
        Origin.files(requireNonNull(input(alias, path))),
        entry.form.equals(LINES) ? load.loader() : Formats.LOSSLESS,
        load.schema());
  }

  /** Where the rows for one of the script's outputs go: the same path, kept inside the sample. */
  String output(String path) {
    Path place = folder.resolve("out");
    for (String part : path.replaceFirst("^\\w+:/+", "").split("/", -1)) {
      place =
          part.isEmpty() || part.equals(".")
              ? place
              : place.resolve(part.equals("..") ? "_" : part.replaceAll("[:,*?\\[\\]{}\\\\]", "_"));
    }
    return place.toString();
  }

  private @Nullable Entry find(String alias, String path) {
    Entry best = null;
    int bestScore = 0;
    for (Entry entry : entries) {
      int score =
          (entry.path.equals(oneLine(path)) ? 2 : 0) + (entry.alias.equals(oneLine(alias)) ? 1 : 0);
      if (score > bestScore) {
        best = entry;
        bestScore = score;
      }
    }
    return best;
  }

  private Failure stale(String what) {
    return Failure.run(what).hint("Remove the folder, and run pigpipe sample again.");
  }

  private static void write(Pool pool, Path folder) throws IOException {
    Load load = pool.load();
    var text = new ByteBuilder(0);
    SortedMap<Long, Tuple> rows = pool.rows();
    if (!form(load).equals(LINES)) {
      Lines.write(
          Lossless.encode(Batch.ofRows(load.schema(), List.copyOf(rows.values())), load.schema()),
          '\t',
          '\n',
          text);
    } else if (!rows.isEmpty()) {
      var lines =
          new Load(
              load.origin(),
              Formats.loader(new FunctionSpec("TextLoader", List.of())),
              Schema.UNKNOWN);
      Pool.scan(
          lines,
          (batch, first, context) -> {
            int[] chosen =
                rows.subMap(first, first + batch.size()).keySet().stream()
                    .mapToInt(number -> (int) (number - first))
                    .toArray();
            Lines.write(batch.take(chosen), '\t', '\n', text);
            return first + batch.size() <= rows.lastKey();
          });
    }
    Files.write(folder.resolve("rows"), Arrays.copyOf(text.data(), text.length()));
    Schema found = load.loader().foundSchema(ScriptPath.of(load));
    String delimiter =
        load.loader() instanceof PigStorage storage
            ? Character.toString(storage.delimiter() & 0xFF)
            : "\t";
    for (var file : SchemaFile.sideFiles(found, delimiter).entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
  }

  private static String form(Load load) {
    Loader loader = load.loader();
    boolean rowPerLine =
        (loader instanceof PigStorage && !loader.needsFileBoundaries())
            || loader.spec().name().endsWith("TextLoader");
    return rowPerLine ? LINES : oneLine("lossless " + load.schema());
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cntrl}", " ");
  }
}
