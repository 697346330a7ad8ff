package pigpipe.bridge;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.ResourceSchema;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.format.Input;
import pigpipe.format.LoadedSchemas;
import pigpipe.format.Loader;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;
import pigpipe.user.Luggage;

/** A LoadFunc as a format. */
record PigLoader(UserClass user, FunctionSpec spec) implements Loader, Luggage.Carrier {
  @Override
  public Luggage luggage() {
    return user.luggage();
  }

  @Override
  public Schema foundSchema(String location) {
    return user.planning(
        () -> {
          ResourceSchema schema =
              create() instanceof LoadMetadata described
                  ? described.getSchema(location, newJob())
                  : null;
          return schema == null
              ? Schema.UNKNOWN
              : PigSchemas.fromPig(
                  org.apache.pig.impl.logicalLayer.schema.Schema.getPigSchema(schema));
        });
  }

  @Override
  public Schema schema(Schema found, Schema declared) {
    return LoadedSchemas.merge(found, declared);
  }

  @Override
  public boolean needsFileBoundaries() {
    return true;
  }

  @Override
  public boolean isSplittable() {
    return user.planning(
        () -> {
          LoadFunc function = create();
          function.setLocation("input", newJob());
          return function.getInputFormat() instanceof TextInputFormat;
        });
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    Iterator<Input> remaining = inputs.iterator();
    return new Source() {
      private @Nullable LoadedInput current;

      @Override
      public @Nullable Morsel next(Worker worker) {
        List<Tuple> tuples = List.of();
        while (tuples.isEmpty() && (current != null || remaining.hasNext())) {
          current =
              current == null
                  ? new LoadedInput(PigLoader.this, remaining.next(), run.settings())
                  : current;
          tuples = current.next();
          if (tuples.isEmpty()) {
            close();
          }
        }
        List<Tuple> rows = tuples;
        return rows.isEmpty()
            ? null
            : sink ->
                sink.accept(
                    LoadedSchemas.cast(
                        Batch.ofRows(Schema.UNKNOWN, rows),
                        Schema.UNKNOWN,
                        schema,
                        new Context(worker, Map.of())));
      }

      @Override
      public void close() {
        if (current != null) {
          current.close();
          current = null;
        }
      }
    };
  }

  LoadFunc create() throws ReflectiveOperationException {
    var function = (LoadFunc) user.create();
    function.setUDFContextSignature(UserClass.SIGNATURE);
    return function;
  }

  Job newJob() throws IOException {
    return Job.getInstance(user.configuration());
  }
}
