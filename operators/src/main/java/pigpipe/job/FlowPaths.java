package pigpipe.job;

import java.util.List;
import java.util.Map;
import pigpipe.io.Compression;

/**
 * What one data flow reads and writes.
 *
 * @param outputs the path of each result that is stored
 * @param suffixes for results that are compressed other than their path says
 * @param dumps the results that are printed
 */
record FlowPaths(
    List<String> inputs,
    Map<String, String> outputs,
    Map<String, String> suffixes,
    List<String> dumps) {

  static FlowPaths parse(List<String> words) {
    Options options = new Options(words, "--input", "--output", "--suffix", "--dump");
    return new FlowPaths(
        options.all("--input"),
        options.named("--output"),
        options.named("--suffix"),
        options.all("--dump"));
  }

  Compression compression(String result) {
    return Compression.of(suffixes.getOrDefault(result, outputs.getOrDefault(result, "")));
  }
}
