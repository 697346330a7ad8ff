package pigpipe.engine;

import java.util.Map;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.text.BadValues;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Type;

/** What one operator needs besides its rows, on one thread. */
public record Context(Worker worker, Map<String, Tuple> scalars) {
  private static final int EXAMPLE_LENGTH = 60;

  /** For evaluating expressions outside a data flow. */
  public static Context alone(Settings settings) {
    return new Context(Worker.alone(new Run(settings)), Map.of());
  }

  public Run run() {
    return worker.run();
  }

  public Settings settings() {
    return worker.run().settings();
  }

  /** Applies the run's rule for bad values to one column, or expression, over these rows. */
  public BadValues badValues(Batch rows, String column) {
    return new BadValues() {
      @Override
      public void report(int row, String text, Type wanted) {
        String what = "not " + (wanted.is(Kind.INT) ? "an " : "a ") + nameOf(wanted);
        if (!settings().lenient()) {
          throw failure(rows, row, "column " + column + ": " + quote(text) + " is " + what)
              .hint("Correct the value, or pass --lenient to read such values as null.");
        }
        note(column + ": " + what + ", made null", rows, row, text);
      }

      @Override
      public boolean allowsTruncation() {
        return !settings().byHand();
      }
    };
  }

  /** Counts a problem that does not stop the run, and keeps its first case as the example. */
  public void note(String what, Batch rows, int row, String text) {
    Report report = run().report();
    String example = "";
    if (!report.hasProblem(what)) {
      worker.awaitTurn();
      String place = rows.place(row);
      example = (place == null ? "" : place + ": ") + quote(text);
    }
    report.addProblem(what, 1, example);
  }

  /** A failure that names the row's place in the input, where that is known. */
  public Failure failure(Batch rows, int row, String what) {
    String place = rows.place(row);
    return place == null ? Failure.run(what) : Failure.run(what).in(place);
  }

  private String nameOf(Type type) {
    return settings().byHand() && type.is(Kind.BIGDECIMAL) ? "number" : type.kind().toString();
  }

  private static String quote(String text) {
    boolean fits = text.length() <= EXAMPLE_LENGTH;
    return Names.literal(fits ? text : text.substring(0, EXAMPLE_LENGTH) + "...");
  }
}
