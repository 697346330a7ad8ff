package pigpipe.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.data.Words;
import pigpipe.text.Utf8;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Reads the usual block of JSON lines with one parser, straight into vectors: a sound object on
 * each line, for a schema of numbers and text. Any other block is left to {@link JsonLine}.
 */
final class FlatObjects {
  private final BytesVector lines;
  private final Schema schema;
  private final JsonParser parser;
  private final SerializedString[] names;
  private final Column[] columns;

  private FlatObjects(BytesVector lines, Schema schema, JsonParser parser) {
    this.lines = lines;
    this.schema = schema;
    this.parser = parser;
    names = new SerializedString[schema.size()];
    columns = new Column[schema.size()];
    for (int i = 0; i < names.length; i++) {
      names[i] = new SerializedString(schema.label(i));
      columns[i] = new Column(schema.type(i));
    }
  }

  /** The columns of lines that follow each other in their block; null if the block is unusual. */
  static @Nullable List<Vector> read(BytesVector lines, Schema schema) throws IOException {
    for (Field field : schema.fields()) {
      Kind kind = field.type().kind();
      if (field.name() == null
          || !(kind.isText()
              || (kind.compareTo(Kind.BOOLEAN) >= 0 && kind.compareTo(Kind.DOUBLE) <= 0))) {
        return null;
      }
    }
    int from = lines.starts()[0];
    try (JsonParser parser =
        Json.FACTORY.createParser(lines.data(), from, lines.ends()[lines.size() - 1] - from)) {
      return new FlatObjects(lines, schema, parser).readAll();
    } catch (JsonProcessingException unusual) {
      return null;
    }
  }

  private @Nullable List<Vector> readAll() throws IOException {
    for (int row = 0; row < lines.size(); row++) {
      boolean fillsLine =
          parser.nextToken() == JsonToken.START_OBJECT
              && offset() >= lines.starts()[row]
              && readObject(row)
              && offset() < lines.ends()[row];
      if (!fillsLine) {
        return null;
      }
    }
    var vectors = new ArrayList<Vector>();
    for (Column column : columns) {
      vectors.add(column.build());
    }
    return vectors;
  }

  private boolean readObject(int row) throws IOException {
    int last = -1;
    while (true) {
      int index = last + 1 == names.length ? 0 : last + 1;
      if (!parser.nextFieldName(names[index])) {
        if (parser.hasToken(JsonToken.END_OBJECT)) {
          return last >= 0;
        }
        index = JsonLine.indexOf(parser.currentName(), schema, index);
      }
      JsonToken token = parser.nextToken();
      if (index < 0) {
        parser.skipChildren();
      } else if (token.isStructStart()) {
        return false;
      } else {
        columns[index].set(row, token);
        last = index;
      }
    }
  }

  private int offset() {
    return lines.starts()[0] + (int) parser.currentTokenLocation().getByteOffset();
  }

  /** One column. Only the arrays of its type have room. */
  private final class Column {
    private final Type type;
    private final boolean[] nulls = new boolean[lines.size()];
    private final long[] longs;
    private final double[] doubles;
    private final int[] starts;
    private final int[] ends;
    private final ByteBuilder text = new ByteBuilder(0);

    Column(Type type) {
      this.type = type;
      boolean isText = type.kind().isText();
      boolean isReal = type.is(Kind.FLOAT) || type.is(Kind.DOUBLE);
      longs = new long[isText || isReal ? 0 : nulls.length];
      doubles = new double[isReal ? nulls.length : 0];
      starts = new int[isText ? nulls.length : 0];
      ends = new int[starts.length];
      Arrays.fill(nulls, true);
    }

    void set(int row, JsonToken token) throws IOException {
      if (token == JsonToken.VALUE_NULL) {
        nulls[row] = true;
        if (row < ends.length) {
          ends[row] = starts[row];
        }
        return;
      }
      nulls[row] = false;
      switch (type.kind()) {
        case BOOLEAN -> longs[row] = parser.getBooleanValue() ? 1 : 0;
        case INT -> longs[row] = parser.getIntValue();
        case LONG -> longs[row] = parser.getLongValue();
        case FLOAT -> doubles[row] = parser.getFloatValue();
        case DOUBLE -> doubles[row] = parser.getDoubleValue();
        default -> setText(row, token);
      }
    }

    /** A string without escapes is its own bytes, so the parser need not decode it. */
    private void setText(int row, JsonToken token) throws IOException {
      byte[] data = lines.data();
      int from = offset() + 1;
      int to =
          token == JsonToken.VALUE_STRING
              ? Words.indexOf(data, from, lines.ends()[row], (byte) '"')
              : from;
      starts[row] = text.length();
      if (from < to && Words.indexOf(data, from, to, (byte) '\\') == to) {
        text.add(data, from, to);
      } else {
        text.add(parser.getText());
      }
      ends[row] = text.length();
    }

    Vector build() {
      boolean[] mask = Rows.where(nulls, true).length == 0 ? null : nulls;
      if (type.kind().isText()) {
        var bytes = new BytesVector(Type.BYTEARRAY, text.data(), starts, ends, mask);
        return type.is(Kind.CHARARRAY) ? Utf8.repair(bytes) : bytes;
      }
      return doubles.length > 0
          ? new DoubleVector(type, doubles, mask)
          : new LongVector(type, longs, mask);
    }
  }
}
