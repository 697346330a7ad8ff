package pigpipe.toolkit.pig.effect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.user.UserCode;

/**
 * Puts a script's effects in order. STOREs wait, so that they share one data flow, until something
 * could tell that they have not been done.
 */
public final class Schedule {
  private final List<Step> steps = new ArrayList<>();
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final UserCode userCode = new UserCode(settings);
  private final WorkingFolder folder = new WorkingFolder();
  private final List<Node> waiting = new ArrayList<>();
  private final List<Stored> stored = new ArrayList<>();

  /** For each LOAD, its path and how many STOREs came before it. */
  private final Map<Node, Loaded> loaded = new HashMap<>();

  private record Stored(String path, Node sink) {}

  private record Loaded(String pattern, int storesBefore) {}

  public Map<String, String> settings() {
    return settings;
  }

  public WorkingFolder folder() {
    return folder;
  }

  public UserCode userCode() {
    return userCode;
  }

  public void load(Node node, String pattern) {
    loaded.put(node, new Loaded(pattern, stored.size()));
  }

  /** The latest STORE whose folder a LOAD of this pattern reads. */
  public @Nullable Node writerOf(String pattern) {
    for (int i = stored.size() - 1; i >= 0; i--) {
      if (PathOverlap.isWithin(pattern, stored.get(i).path())) {
        return stored.get(i).sink();
      }
    }
    return null;
  }

  public void store(Node sink, String path) {
    for (Stored earlier : stored.subList(firstWaiting(), stored.size())) {
      if (PathOverlap.isSame(path, earlier.path())) {
        throw Failure.usage("the script already stores into " + path)
            .hint("Choose another folder, or UNION the relations and store them once.");
      }
    }
    if (nestsWithWaiting(path)) {
      flush();
    }
    add(sink);
    stored.add(new Stored(path, sink));
  }

  public void dump(Node sink) {
    add(sink);
    flush();
  }

  /** Printing does not wait for STOREs, so it does not cut their flow in two. */
  public void print(String text) {
    steps.add(new Step.Print(text));
  }

  public void inspect(Step.Inspect step) {
    if (readsWaiting(step.sink())) {
      flush();
    }
    steps.add(step);
  }

  public void command(Step step) {
    flush();
    steps.add(step);
  }

  /** Follows an output that is copied or moved, so that a later LOAD still finds its schema. */
  public void copied(String from, String to) {
    Node writer = writerOf(from);
    if (writer != null) {
      stored.add(new Stored(to, writer));
    }
  }

  /** Whether any rows will be read. */
  public boolean hasFlows() {
    boolean any = !waiting.isEmpty();
    for (Step step : steps) {
      any |= step instanceof Step.Flow;
    }
    return any;
  }

  public void flush() {
    if (!waiting.isEmpty()) {
      steps.add(new Step.Flow(List.copyOf(waiting)));
      waiting.clear();
    }
  }

  /** The steps since the last call. */
  public Script take(String name, Map<String, Node> relations) {
    flush();
    var script =
        new Script(name, List.copyOf(steps), new LinkedHashMap<>(settings), List.of(), relations);
    steps.clear();
    return script;
  }

  private void add(Node sink) {
    if (!waiting.isEmpty() && readsWaiting(sink)) {
      flush();
    }
    waiting.add(sink);
  }

  private int firstWaiting() {
    return stored.size() - waiting.size();
  }

  private boolean nestsWithWaiting(String path) {
    for (Stored earlier : stored.subList(firstWaiting(), stored.size())) {
      if (PathOverlap.isWithin(path, earlier.path())
          || PathOverlap.isWithin(earlier.path(), path)) {
        return true;
      }
    }
    return false;
  }

  private boolean readsWaiting(Node sink) {
    for (Node node : Graphs.inOrder(List.of(sink))) {
      Loaded load = loaded.get(node);
      for (int i = firstWaiting(); load != null && i < stored.size(); i++) {
        String path = stored.get(i).path();
        // A script may store into the folder that it has read, and go on using what it read.
        if (i < load.storesBefore()
            ? PathOverlap.mayRead(load.pattern(), path)
            : PathOverlap.isWithin(load.pattern(), path)) {
          return true;
        }
      }
    }
    return false;
  }
}
