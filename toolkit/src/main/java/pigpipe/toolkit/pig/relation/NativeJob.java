package pigpipe.toolkit.pig.relation;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.graph.Node;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.MapReduceContext;
import pigpipe.toolkit.plan.Step;

/**
 * MAPREDUCE and NATIVE: rows are stored, the user's own jar runs on Hadoop, and its output is
 * loaded.
 */
final class NativeJob {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

  private NativeJob() {}

  static Node analyse(
      MapReduceContext job, Relation input, String alias, Environment environment, Parsed parsed) {
    var storage = new Storage(environment, parsed);
    storage.store(job.input, job.storer, input, job);
    var words = new ArrayList<>(List.of("hadoop", "jar", parsed.string(job.jar)));
    // Further jars come in brackets, between the job's jar and its two paths.
    List<String> others =
        job.STRING().subList(1, job.STRING().size() - 2).stream()
            .map(jar -> parsed.string(jar.getSymbol()))
            .toList();
    if (!others.isEmpty()) {
      words.addAll(0, List.of("env", "HADOOP_CLASSPATH=" + String.join(":", others)));
    }
    String parameters = job.QUOTED_NAME() == null ? "``" : job.QUOTED_NAME().getText();
    for (Matcher word = WORD.matcher(parameters.substring(1, parameters.length() - 1));
        word.find(); ) {
      words.add(requireNonNullElse(word.group(1), requireNonNullElse(word.group(2), word.group())));
    }
    environment.schedule().command(new Step.Program(words, parsed.position(job)));
    return storage.load(job.output, job.loader, job.field(), alias, job);
  }
}
