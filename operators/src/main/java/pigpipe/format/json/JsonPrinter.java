package pigpipe.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.error.Failure;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Prints rows as JSON objects, the way JsonStorage does. */
final class JsonPrinter {
  private final JsonGenerator json;

  private JsonPrinter(JsonGenerator json) {
    this.json = json;
  }

  /** One object for each row. A column without a name is called by its position. */
  static BytesVector print(Batch rows, Schema schema) {
    var text = new TextBuilder(rows.size());
    try (JsonGenerator json = Json.FACTORY.createGenerator(streamInto(text.bytes()))) {
      var printer = new JsonPrinter(json);
      for (int row = 0; row < rows.size(); row++) {
        printer.object(rows.row(row), schema);
        json.flush();
        text.end();
      }
    } catch (IOException e) {
      throw Failure.io("write JSON", e);
    }
    return text.build(Type.BYTEARRAY);
  }

  private static OutputStream streamInto(ByteBuilder bytes) {
    return new OutputStream() {
      @Override
      public void write(int b) {
        bytes.add(b);
      }

      @Override
      public void write(byte[] data, int offset, int length) {
        bytes.add(data, offset, offset + length);
      }
    };
  }

  private void object(Tuple tuple, Schema schema) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < (schema.isKnown() ? schema.size() : tuple.size()); i++) {
      json.writeFieldName(schema.label(i));
      value(tuple.get(i), schema.type(i));
    }
    json.writeEndObject();
  }

  private void value(@Nullable Object value, Type type) throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else if (value instanceof Number number && isFinite(number)) {
      json.writeNumber(ValuePrinter.print(number));
    } else if (value instanceof Tuple tuple) {
      object(tuple, type.members());
    } else if (value instanceof Bag bag) {
      json.writeStartArray();
      for (Tuple tuple : bag) {
        object(tuple, type.members());
      }
      json.writeEndArray();
    } else if (value instanceof Map) {
      json.writeStartObject();
      for (var entry : Values.asMap(value).entrySet()) {
        json.writeStringField(
            entry.getKey(),
            entry.getValue() == null ? null : ValuePrinter.javaText(entry.getValue()));
      }
      json.writeEndObject();
    } else {
      json.writeString(value instanceof String text ? text : ValuePrinter.print(value));
    }
  }

  private static boolean isFinite(Number number) {
    return !(number instanceof Double || number instanceof Float)
        || Double.isFinite(number.doubleValue());
  }
}
