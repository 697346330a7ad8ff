package pigpipe.graph;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.error.Failure;
import pigpipe.text.ValuePrinter;

/** Takes the one row of a relation that an expression uses as a value. */
final class ScalarTask implements Task {
  private final String name;
  private final Map<String, Tuple> scalars;
  private @Nullable Tuple row;

  ScalarTask(String name, Map<String, Tuple> scalars) {
    this.name = name;
    this.scalars = scalars;
  }

  @Override
  public Sink input(int port, Context context, Sink out) {
    return rows -> {
      context.worker().awaitTurn();
      for (int i = 0; i < rows.size(); i++) {
        take(rows.row(i));
      }
    };
  }

  @Override
  public boolean streams(int port) {
    return false;
  }

  @Override
  public void end(int port) {
    scalars.put(name, row == null ? new Tuple() : row);
  }

  private void take(Tuple next) {
    if (row != null) {
      throw Failure.run(
              name
                  + " is used as a single value, but has more than one row: "
                  + ValuePrinter.print(row)
                  + " and "
                  + ValuePrinter.print(next))
          .hint("After a JOIN, write " + name + "::column, not " + name + ".column.");
    }
    row = next;
  }
}
