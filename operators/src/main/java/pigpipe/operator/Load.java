package pigpipe.operator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Report;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.format.Input;
import pigpipe.format.Loader;
import pigpipe.format.Origin;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** Reads rows. */
public record Load(Origin origin, Loader loader, Schema schema) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return schema;
  }

  @Override
  public Task start(Setup setup) {
    if (origin.tag() != null) {
      setup.streams().expect(origin.tag(), false, setup.run().settings());
    }
    List<Input> inputs = origin.inputs(setup.streams());
    return new SourceTask() {
      @Override
      public Source rest() {
        Source rows = loader.read(inputs, schema, setup.run());
        return origin.label() == null
            ? rows
            : new Counted(rows, origin.label(), setup.run().report());
      }

      @Override
      public long size(long none) {
        long size = 0;
        for (Input input : inputs) {
          size += input.size();
        }
        return size;
      }
    };
  }

  private record Counted(Source rows, String label, Report report) implements Source {
    Counted {
      report.addRead(label, 0);
    }

    @Override
    public @Nullable Morsel next(Worker worker) {
      Morsel morsel = rows.next(worker);
      return morsel == null
          ? null
          : sink ->
              morsel.run(
                  batch -> {
                    report.addRead(label, batch.size());
                    sink.accept(batch);
                  });
    }

    @Override
    public void close() {
      rows.close();
    }
  }
}
