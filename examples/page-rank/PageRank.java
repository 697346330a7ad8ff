import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import pigpipe.data.Tuple;
import pigpipe.toolkit.api.Pigpipe;
import pigpipe.toolkit.api.ScriptRun;

/** Runs step.pig until no rank moves. Its arguments are the links, and a new folder to work in. */
public class PageRank {
  private static final double TOLERANCE = 1e-4;

  public static void main(String[] args) {
    var pigpipe = new Pigpipe();
    String folder = args[1] + "/round-";
    pigpipe.run(Path.of("start.pig"), Map.of("links", args[0], "next", folder + 0));

    int round = 0;
    ScriptRun step;
    do {
      var paths = Map.of("previous", folder + round, "next", folder + ++round);
      step = pigpipe.run(Path.of("step.pig"), paths);
    } while ((Double) step.rows("largest_move").iterator().next().get(0) > TOLERANCE);

    System.out.println("Settled after " + round + " rounds.");
    for (Tuple page : step.rows("ranks")) {
      System.out.printf(Locale.ROOT, "%s %.3f%n", page.get(0), page.get(1));
    }
  }
}
