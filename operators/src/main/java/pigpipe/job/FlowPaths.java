package pigpipe.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pigpipe.io.Compression;
import pigpipe.io.Glob;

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

  /**
   * The actions of Hadoop's file tool that check some inputs, and print a line for each that
   * changes when it does.
   */
  static List<String> checking(List<String> inputs) {
    List<String> actions = new ArrayList<>();
    for (String input : inputs) {
      Glob.splitList(input).forEach(pattern -> actions.addAll(List.of("input", pattern)));
    }
    return actions;
  }

  /**
   * The actions that check the paths, then make a scratch folder inside another and print its URI.
   */
  List<String> beginning(String parent) {
    List<String> actions = checking(inputs);
    outputs.values().forEach(target -> actions.addAll(List.of("output", target)));
    actions.addAll(List.of("make-scratch", parent));
    return actions;
  }

  /**
   * The actions that give the outputs their names, print the dumps and remove the scratch folder.
   */
  List<String> committing(Scratch scratch) {
    List<String> actions = new ArrayList<>();
    outputs.values().forEach(target -> actions.addAll(List.of("output", target)));
    outputs.forEach(
        (result, target) -> actions.addAll(List.of("publish", scratch.result(result), target)));
    dumps.forEach(dump -> actions.addAll(List.of("print", scratch.result(dump))));
    actions.addAll(List.of("remove", scratch.uri()));
    return actions;
  }
}
