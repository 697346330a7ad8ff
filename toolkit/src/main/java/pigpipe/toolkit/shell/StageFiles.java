package pigpipe.toolkit.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import pigpipe.toolkit.stage.Spread;
import pigpipe.toolkit.stage.Stage;

/** The files of one stage in a job folder, and the two ways in which run.sh runs them. */
final class StageFiles implements Pipeline.Commands {
  private final Stage stage;
  private final Layout layout;

  StageFiles(Stage stage, Layout layout) {
    this.stage = stage;
    this.layout = layout;
  }

  /** The name and text of each file. */
  Map<String, String> texts() {
    var texts = new TreeMap<String, String>();
    for (Stage.Mapper mapper : stage.mappers()) {
      texts.put(
          name(mapper),
          text(
              "The mapper of stage " + stage.number() + ", for " + mapper.name(),
              mapper.command()));
    }
    Stage.Command combiner = stage.combiner();
    if (combiner != null) {
      texts.put(
          name("combine"),
          text("The combiner of stage " + stage.number() + ", which only Hadoop runs", combiner));
    }
    Stage.Command reducer = stage.reducer();
    if (reducer != null) {
      texts.put(
          name("reduce"),
          text("The reducer of stage " + stage.number() + ", for lines sorted as bytes", reducer));
    }
    return texts;
  }

  /** The words that tell pig-job submit about the stage. */
  List<String> submission() {
    var words = new ArrayList<>(List.of("--stage", Integer.toString(stage.number())));
    words.addAll(List.of("--lines", Words.quote(Comments.places(stage.commands()))));
    for (Stage.Mapper mapper : stage.mappers()) {
      String option =
          mapper.temporary() ? "--map-result" : mapper.splittable() ? "--map" : "--map-whole";
      words.addAll(
          List.of(
              option,
              name(mapper)
                  + "="
                  + (mapper.temporary() ? mapper.input() : layout.path(mapper.input()))));
    }
    if (stage.combiner() != null) {
      words.addAll(List.of("--combine", name("combine")));
    }
    if (stage.reducer() != null) {
      words.addAll(List.of("--reduce", name("reduce")));
      words.addAll(sharing());
    }
    stage.sides().forEach(side -> words.addAll(List.of("--side", side)));
    stage
        .results()
        .forEach(
            result ->
                words.addAll(List.of(stage.isTagged() ? "--route" : "--write", result.name())));
    return words;
  }

  @Override
  public List<List<String>> mapper(Stage.Mapper mapper) {
    List<String> run = run(name(mapper));
    return mapper.temporary()
        ? List.of(Pipeline.cat(mapper.input()), run)
        : List.of(Pipeline.with(run, "--input", layout.path(mapper.input())));
  }

  @Override
  public List<String> reducer(Stage.Command reducer) {
    return run(name("reduce"));
  }

  /** How many reducers there are, and which gets what. */
  private List<String> sharing() {
    var words = new ArrayList<String>();
    if (stage.reducers() > 0) {
      words.addAll(List.of("--reducers", Integer.toString(stage.reducers())));
    }
    for (Stage.Shuffle shuffle : stage.shuffles()) {
      if (shuffle.spread() != Spread.HASH && stage.reducers() != 1) {
        String spread = shuffle.spread().name().toLowerCase(Locale.ROOT).replace('_', '-');
        words.addAll(
            List.of("--spread", shuffle.tag().isEmpty() ? spread : shuffle.tag() + ":" + spread));
      }
    }
    return words;
  }

  private static List<String> run(String file) {
    return List.of("sh", "\"$job/" + file + '"');
  }

  private String name(Stage.Mapper mapper) {
    return name(stage.mappers().size() == 1 ? "map" : "map-" + mapper.name());
  }

  private String name(String role) {
    return stage.number() + "-" + role + ".sh";
  }

  private static String text(String title, Stage.Command command) {
    var words = new ArrayList<>(Words.quote(command.words()));
    words.set(0, "\"$bin/" + words.get(0) + '"');
    words.add("\"$@\"");
    return "#!/bin/sh\n"
        + Words.comment(title + ".")
        + Comments.of(List.of(command))
        + StepWriter.STRICT
        + "bin=$(dirname -- \"$0\")/bin\n\nexec "
        + Words.command(words, "")
        + "\n";
  }
}
