package pigpipe.format;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.engine.Source;

/** Piggybank's way to skip a header: each file's first line goes, and so does every copy of it. */
public final class HeaderLine {
  private HeaderLine() {}

  /** Takes the rows that are left. */
  @FunctionalInterface
  public interface Reader {
    Batch read(Batch fields, Context context);
  }

  public static Source read(List<Input> inputs, Syntax syntax, boolean skipsHeader, Reader reader) {
    return new TextSource(
        inputs,
        input -> {
          if (!skipsHeader || !input.startsFile()) {
            return new TextSource.Plan(
                input, syntax, (fields, chunk) -> reader.read(fields, chunk.context()));
          }
          Head head = Head.of(input, syntax);
          Batch header = head.rows().keep(Rows.range(0, Math.min(1, head.rows().size()))).detach();
          return new TextSource.Plan(
              head.input(),
              syntax,
              (fields, chunk) -> reader.read(without(header, fields), chunk.context()));
        });
  }

  private static Batch without(Batch header, Batch fields) {
    var wanted = (BytesVector) header.column(0);
    var firsts = (BytesVector) fields.column(0);
    boolean[] isHeader = new boolean[fields.size()];
    for (int row = 0; row < isHeader.length; row++) {
      isHeader[row] =
          firsts.equal(row, wanted, 0) && fields.take(new int[] {row}).row(0).equals(header.row(0));
    }
    return fields.keep(Rows.where(isHeader, false));
  }
}
