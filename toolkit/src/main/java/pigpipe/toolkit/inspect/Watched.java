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

  private record WatchedTask(Task task, Measures measures) implements Task {
    @Override
    public Sink input(int port, Context context, Sink out) {
      Sink inner = task.input(port, context, leaving(out, context.worker()));
      return rows -> {
        measures.enter(port, rows, context);
        timed(() -> inner.accept(rows));
      };
    }

    @Override
    public Source rest() {
      Source rows = task.rest();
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
      timed(() -> task.end(port));
    }

    @Override
    public boolean streams(int port) {
      return task.streams(port);
    }

    @Override
    public boolean isOpen(int port) {
      return task.isOpen(port);
    }

    @Override
    public boolean isSatisfied() {
      return task.isSatisfied();
    }

    @Override
    public boolean hasRest() {
      return task.hasRest();
    }

    @Override
    public long size(long input) {
      return task.size(input);
    }

    @Override
    public void commit() {
      task.commit();
    }

    @Override
    public void close() {
      task.close();
    }

    /** The time that later steps take is not this one's. */
    private Sink leaving(Sink out, Worker worker) {
      return rows -> {
        long start = System.nanoTime();
        try {
          measures.leave(rows, worker);
          out.accept(rows);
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
