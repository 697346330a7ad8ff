package pigpipe.toolkit.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/**
 * An operator that also tells a {@link Measures} what goes in and out of it, and how long it works.
 */
record Watched(Operator operator, Measures measures) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return operator.schema(inputs);
  }

  @Override
  public Task start(Setup setup) {
    return new WatchedTask(operator.start(setup), measures);
  }

  /**
   * It measures rows after they have been worked on, so that the work is what counts their bad
   * values.
   */
  private static final class WatchedTask extends ForwardingTask {
    private final Measures measures;

    WatchedTask(Task task, Measures measures) {
      super(task);
      this.measures = measures;
    }

    @Override
    public Sink input(int port, Context context, Sink out) {
      Sink inner = super.input(port, context, leaving(out, context.worker()));
      return rows -> {
        timed(() -> inner.accept(rows));
        context.worker().quietly(() -> measures.enter(port, rows, context));
      };
    }

    @Override
    public Source rest() {
      Source rows = super.rest();
      return new Source() {
        @Override
        public @Nullable Morsel next(Worker worker) {
          long start = System.nanoTime();
          Morsel morsel = rows.next(worker);
          measures.spend(System.nanoTime() - start);
          return morsel == null ? null : sink -> timed(() -> morsel.run(leaving(sink, worker)));
        }

        @Override
        public void close() {
          rows.close();
        }
      };
    }

    @Override
    public void end(int port) {
      timed(() -> super.end(port));
    }

    /** The time that later steps take is not this one's. */
    private Sink leaving(Sink out, Worker worker) {
      return rows -> {
        long start = System.nanoTime();
        try {
          out.accept(rows);
          worker.quietly(() -> measures.leave(rows, worker));
        } finally {
          measures.spend(start - System.nanoTime());
        }
      };
    }

    private void timed(Runnable work) {
      long start = System.nanoTime();
      try {
        work.run();
      } finally {
        measures.spend(System.nanoTime() - start);
      }
    }
  }
}
