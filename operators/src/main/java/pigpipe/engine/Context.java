package pigpipe.engine;

import java.util.Map;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.text.BadValues;
import pigpipe.text.Misreadings;
import pigpipe.text.ValuePrinter;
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
              .hint(Misreadings.ofValue(text, wanted, isOnFirstLine(rows, row)));
        }
        note(column + ": " + what + ", made null", rows, row, text);
      }

      @Override
      public boolean allowsTruncation() {
        return !settings().byHand();
      }
    };
  }

  /**
   * By hand, a field that is asked for must be there. Rows that no file gave may be of any width.
   */
  public void requireField(Batch rows, int index) {
    for (int row = 0; !settings().lenient() && settings().byHand() && row < rows.size(); row++) {
      if (rows.width(row) <= index && rows.place(row) != null) {
        throw shortRow(rows, row, "there is no $" + index);
      }
    }
  }

  /** {@code what} says what was expected. */
  public Failure shortRow(Batch rows, int row, String what) {
    int width = rows.width(row);
    String first = ValuePrinter.print(rows.column(0).get(row));
    return failure(rows, row, what + ": the row has " + width + (width == 1 ? " field" : " fields"))
        .hint(Misreadings.ofShortRow(first, width, isOnFirstLine(rows, row)));
  }

  /** Counts a problem that does not stop the run, and keeps its first case as the example. */
  public void note(String what, Batch rows, int row, String text) {
    if (worker.isQuiet()) {
      return;
    }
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

  private static boolean isOnFirstLine(Batch rows, int row) {
    return String.valueOf(rows.place(row)).endsWith(", line 1");
  }

  private String nameOf(Type type) {
    return settings().byHand() && type.is(Kind.BIGDECIMAL) ? "number" : type.kind().toString();
  }

  private static String quote(String text) {
    boolean fits = text.length() <= EXAMPLE_LENGTH;
    return Names.literal(fits ? text : text.substring(0, EXAMPLE_LENGTH) + "...");
  }
}
