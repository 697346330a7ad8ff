package pigpipe.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigTextOutputFormat;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.format.LoadedSchemas;
import pigpipe.format.Storer;
import pigpipe.function.PerRun;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Schema;
import pigpipe.user.Luggage;
import pigpipe.user.UserError;

/**
 * A StoreFunc that writes lines, as a format. Its lines are kept like any others: whole or not at
 * all.
 */
final class PigStorer implements Storer, Luggage.Carrier {
  private final UserClass user;
  private final FunctionSpec spec;
  private final byte fieldDelimiter;

  PigStorer(UserClass user, FunctionSpec spec) {
    this.user = user;
    this.spec = spec;
    this.fieldDelimiter = user.planning(() -> delimiterOf(create().getOutputFormat()));
  }

  @Override
  public FunctionSpec spec() {
    return spec;
  }

  @Override
  public Luggage luggage() {
    return user.luggage();
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    user.planning(
        () -> {
          StoreFuncInterface function = create();
          if (schema.isKnown()) {
            function.checkSchema(new ResourceSchema(PigSchemas.toPig(LoadedSchemas.named(schema))));
          }
          return function;
        });
    var writers = new PerRun<>(() -> user.runningOrFail(LineWriter::new));
    return (rows, context, out) -> {
      context.worker().awaitTurn();
      writers.get(context).putAll(rows, context, out);
    };
  }

  private StoreFuncInterface create() throws ReflectiveOperationException {
    var function = (StoreFuncInterface) user.create();
    function.setStoreFuncUDFContextSignature(UserClass.SIGNATURE);
    return function;
  }

  private byte delimiterOf(OutputFormat<?, ?> format) throws ReflectiveOperationException {
    Class<?> writer =
        format
            .getClass()
            .getMethod("getRecordWriter", TaskAttemptContext.class)
            .getDeclaringClass();
    if (writer == TextOutputFormat.class) {
      return '\t';
    }
    if (writer != PigTextOutputFormat.class) {
      throw Failure.usage(
              user.name()
                  + " writes through "
                  + format.getClass().getName()
                  + ", which pigpipe cannot run")
          .hint("A StoreFunc can use TextOutputFormat or PigTextOutputFormat.");
    }
    java.lang.reflect.Field delimiter = PigTextOutputFormat.class.getDeclaredField("fieldDel");
    delimiter.setAccessible(true);
    return delimiter.getByte(format);
  }

  /** Writes records as the two output formats do. */
  private final class LineWriter extends RecordWriter<Object, Object> {
    private final StoreFuncInterface function;
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private int row;

    LineWriter() throws ReflectiveOperationException, IOException {
      function = create();
      function.setStoreLocation("output", Job.getInstance(user.configuration()));
      function.prepareToWrite(this);
    }

    void putAll(Batch rows, Context context, ByteBuilder out) {
      try {
        out.add(
            user.running(
                () -> {
                  for (row = 0; row < rows.size(); row++) {
                    function.putNext(PigValues.toPig(rows.row(row)));
                  }
                  return lines.toByteArray();
                }));
        lines.reset();
      } catch (UserError error) {
        throw context.failure(
            rows,
            row,
            user.name()
                + " failed on "
                + ValuePrinter.print(rows.row(row))
                + ": "
                + error.getMessage());
      }
    }

    @Override
    public void write(@Nullable Object key, @Nullable Object value) throws IOException {
      if (value instanceof org.apache.pig.data.Tuple tuple && key == null) {
        for (int i = 0; i < tuple.size(); i++) {
          if (i > 0) {
            lines.write(fieldDelimiter);
          }
          StorageUtil.putField(lines, tuple.get(i));
        }
      } else {
        boolean hasKey = key != null && !(key instanceof NullWritable);
        boolean hasValue = value != null && !(value instanceof NullWritable);
        if (!hasKey && !hasValue) {
          return;
        }
        lines.write(hasKey ? bytesOf(key) : new byte[0]);
        lines.write(hasKey && hasValue ? new byte[] {'\t'} : new byte[0]);
        lines.write(hasValue ? bytesOf(value) : new byte[0]);
      }
      lines.write('\n');
    }

    @Override
    public void close(TaskAttemptContext task) {}

    private static byte[] bytesOf(@Nullable Object part) {
      return part instanceof Text text ? text.copyBytes() : String.valueOf(part).getBytes(UTF_8);
    }
  }
}
