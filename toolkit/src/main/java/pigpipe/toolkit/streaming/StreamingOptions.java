package pigpipe.toolkit.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options of Hadoop Streaming's command line. */
final class StreamingOptions {
  /** Hadoop reads these only before all others. */
  static final Set<String> GENERIC = Set.of("-D", "-files", "-archives", "-fs", "-jt");

  /** Options that need Hadoop's own classes or a cluster. */
  static final List<String> REFUSED =
      List.of(
          "-libjars",
          "-conf",
          "-additionalconfspec",
          "-dfs",
          "-tokenCacheFile",
          "-inputreader",
          "-mapdebug",
          "-reducedebug",
          "-background",
          "-debug");

  private StreamingOptions() {}

  static void addTo(CommandSpec command) {
    List<OptionSpec.Builder> options =
        new ArrayList<>(
            List.of(
                repeated("-D", "NAME=VALUE", "Set a job property. Tasks see it as a variable."),
                repeated("-files", "PATH[#NAME],...", "Ship files or folders to every task."),
                repeated("-archives", "PATH[#NAME],...", "Ship archives, unpacked."),
                repeated("-input", "PATH", "Files, folders or globs to read.").arity("1..*"),
                single("-output", "FOLDER", "The folder to write. It must not exist."),
                single("-mapper", "COMMAND", "The mapper. No shell runs it."),
                single("-combiner", "COMMAND", "Run on each mapper's sorted output."),
                single("-reducer", "COMMAND", "The reducer, or aggregate, or NONE for no sort."),
                single("-numReduceTasks", "N", "The number of reducers (default 1)."),
                single("-partitioner", "CLASS", "Hadoop's KeyFieldBasedPartitioner, in full."),
                repeated("-file", "PATH", "Ship a file, as -files does.").arity("1..*"),
                repeated("-cmdenv", "NAME=VALUE", "Set a variable for every task."),
                single("-io", "FORMAT", "text (default) or keyonlytext."),
                flag("-lazyOutput", "Write no empty part files."),
                flag("-verbose", "Print the job's properties."),
                flag(
                    "--verify",
                    "Run the job in the ways that Hadoop might, and fail if its rows differ. Write no output."),
                repeated("-jobconf", "NAME=VALUE", "").hidden(true),
                repeated("-cacheFile", "URI", "").arity("1..*").hidden(true),
                repeated("-cacheArchive", "URI", "").arity("1..*").hidden(true),
                single("-inputformat", "CLASS", "").hidden(true),
                single("-outputformat", "CLASS", "").hidden(true),
                single("-fs", "URI", "").hidden(true),
                single("-jt", "ADDRESS", "").hidden(true)));
    for (String refused : REFUSED) {
      options.add(repeated(refused, "VALUE", "").arity("0..1").hidden(true));
    }
    options.forEach(option -> command.addOption(option.build()));
  }

  private static OptionSpec.Builder flag(String name, String description) {
    return OptionSpec.builder(name).description(description);
  }

  private static OptionSpec.Builder single(String name, String label, String description) {
    return flag(name, description).paramLabel(label).type(String.class);
  }

  private static OptionSpec.Builder repeated(String name, String label, String description) {
    return flag(name, description).paramLabel(label).type(List.class).auxiliaryTypes(String.class);
  }
}
