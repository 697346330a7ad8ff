package pigpipe.format.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.hive.Conversions;
import pigpipe.hive.HiveText;
import pigpipe.hive.HiveType;
import pigpipe.text.Fields;

/** OpenCSVSerde. It has the habits of the opencsv library, which no standard CSV reader shares. */
final class CsvSerDe implements SerDe {
  private final HiveType columns;
  private final char separator;
  private final char quote;
  private final char readEscape;
  private final char writeEscape;

  CsvSerDe(HiveType columns, Options options) {
    this.columns = columns;
    separator = options.character("separatorChar", ',');
    quote = options.character("quoteChar", '"');
    writeEscape = options.character("escapeChar", '"');
    readEscape = writeEscape == '"' ? '\\' : writeEscape;
  }

  @Override
  public Batch read(Fields fields, Context context) {
    var lines = (BytesVector) fields.column(0);
    return BoxedRows.read(
        fields,
        columns.row(),
        row -> {
          List<String> parts = split(lines.string(row));
          if (parts == null) {
            throw context
                .failure(fields, row, "a quote is never closed")
                .hint("OpenCSVSerde cannot read a line end inside a field.");
          }
          @Nullable Object[] values = new Object[columns.members().size()];
          for (int i = 0; i < Math.min(values.length, parts.size()); i++) {
            values[i] = Conversions.fromText(parts.get(i), columns.member(i));
          }
          return new Tuple(values);
        });
  }

  @Override
  public void write(Batch rows, ByteBuilder out) {
    for (int row = 0; row < rows.size(); row++) {
      var line = new StringJoiner(String.valueOf(separator), "", "\n");
      for (int i = 0; i < rows.width(); i++) {
        Object value = rows.column(i).get(row);
        line.add(value == null ? "" : quoted(HiveText.plain(value, columns.member(i))));
      }
      out.add(line.toString());
    }
  }

  private String quoted(String text) {
    var quoted = new StringBuilder().append(quote);
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == quote || c == writeEscape) {
        quoted.append(writeEscape);
      }
      quoted.append(c);
    }
    return quoted.append(quote).toString();
  }

  /** Null if the line ends inside quotes. */
  private @Nullable List<String> split(String line) {
    var parts = new ArrayList<String>();
    var field = new StringBuilder();
    boolean inQuotes = false;
    boolean begun = false;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      int next = at + 1 < line.length() ? line.charAt(at + 1) : -1;
      if (c == readEscape) {
        if ((inQuotes || begun) && (next == quote || next == readEscape)) {
          field.append(line.charAt(++at));
        }
      } else if (c == quote && (inQuotes || begun) && next == quote) {
        field.append(line.charAt(++at));
        begun = !begun;
      } else if (c == quote) {
        // A quote in the middle of a field is data, unless only spaces come before it.
        if (at > 2 && line.charAt(at - 1) != separator && next >= 0 && next != separator) {
          if (field.length() > 0 && field.toString().isBlank()) {
            field.setLength(0);
          } else {
            field.append(c);
          }
        }
        inQuotes = !inQuotes;
        begun = !begun;
      } else if (c == separator && !inQuotes) {
        parts.add(field.toString());
        field.setLength(0);
        begun = false;
      } else {
        field.append(c);
        begun = true;
      }
    }
    if (!line.isEmpty()) {
      parts.add(field.toString());
    }
    return inQuotes ? null : parts;
  }
}
