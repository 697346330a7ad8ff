package pigpipe.toolkit.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import pigpipe.graph.Node;

/** What one stage has to do, before it is written as commands. */
final class Job {
  final int wave;
  final List<Node> shuffles = new ArrayList<>();

  /** Nodes that run in the mappers and are written: the script's sinks, and temporary results. */
  final List<Node> written = new ArrayList<>();

  /** All that the mappers read or compute, inputs first. */
  final Set<Node> mapped = new LinkedHashSet<>();

  Job(int wave) {
    this.wave = wave;
  }

  /** Whether the job's mappers have one of these nodes, and so a scan, in common with others. */
  boolean sharesAnyOf(Set<Node> nodes) {
    return !Collections.disjoint(mapped, nodes);
  }

  void absorb(Job other) {
    shuffles.addAll(other.shuffles);
    written.addAll(other.written);
    mapped.addAll(other.mapped);
  }
}
