package pigpipe.format;

import pigpipe.data.BytesVector;
import pigpipe.text.Fields;

/** Notices CSV that is being read as plain text, so that a delimiter inside quotes cuts a field. */
final class CutQuotes {
  private static final String PROBLEM =
      "rows with more fields than the schema, cut inside quotes; load them USING CSVExcelStorage()";

  private CutQuotes() {}

  /** {@code declared} is the number of fields that a row should have. */
  static void note(Fields fields, int declared, TextSource.Chunk chunk) {
    if (fields.width() <= declared) {
      return;
    }
    boolean[] cut = new boolean[fields.size()];
    // Where all rows are equally wide, the script most likely names only their first columns.
    boolean likely =
        fields.widths() != null || fields.lines(new int[] {0}).string(0).contains("\"");
    for (int column = 0; likely && column < declared; column++) {
      var text = (BytesVector) fields.column(column);
      for (int row = 0; row < cut.length; row++) {
        cut[row] |= fields.width(row) > declared && opensQuote(text, row);
      }
    }
    for (int row = 0; row < cut.length; row++) {
      if (cut[row]) {
        chunk.context().note(PROBLEM, fields, row, fields.lines(new int[] {row}).string(0));
      }
    }
  }

  private static boolean opensQuote(BytesVector text, int row) {
    int start = text.starts()[row];
    int last = text.ends()[row] - 1;
    return start < last && text.data()[start] == '"' && text.data()[last] != '"';
  }
}
