package pigpipe.format;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.engine.Settings;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.ColumnPrinter;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Rows as DUMP prints them: {@code (a,b)}. */
final class DumpFormat implements Storer {
  @Override
  public FunctionSpec spec() {
    return new FunctionSpec("dump", List.of());
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return (rows, context, out) -> write(rows, out);
  }

  private static void write(Batch rows, ByteBuilder out) {
    Batch fields = rows.derive(Schema.UNKNOWN, (some, i) -> ColumnPrinter.print(some.column(i)));
    BytesVector inner = Lines.join(fields, ',', Type.BYTEARRAY);
    List<BytesVector> parts = List.of(repeat('(', rows.size()), inner, repeat(')', rows.size()));
    Lines.write(Batch.of(rows.size(), parts), Lines.NONE, '\n', out);
  }

  private static BytesVector repeat(char bracket, int size) {
    return BytesVector.repeat(Type.BYTEARRAY, new byte[] {(byte) bracket}, size);
  }
}
