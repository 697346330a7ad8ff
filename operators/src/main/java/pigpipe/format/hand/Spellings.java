package pigpipe.format.hand;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.TextBuilder;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Rewrites a file's own spellings of null and of numbers as the usual ones. */
final class Spellings {
  private Spellings() {}

  static Batch normalise(Batch fields, Schema schema, TextOptions options) {
    String nullText = options.nullText();
    if (nullText == null && !options.decimalComma() && !options.trims()) {
      return fields;
    }
    return fields.derive(
        Schema.UNKNOWN,
        (some, i) -> {
          var text = (BytesVector) some.column(i);
          text = options.trims() ? trimmed(text) : text;
          text = nullText == null ? text : withNulls(text, nullText);
          boolean mayBeNumber =
              schema.type(i).is(Kind.BYTEARRAY) || schema.type(i).kind().isNumber();
          return options.decimalComma() && mayBeNumber ? DecimalComma.toPoints(text) : text;
        });
  }

  private static BytesVector trimmed(BytesVector text) {
    byte[] data = text.data();
    int[] starts = text.starts().clone();
    int[] ends = text.ends().clone();
    boolean[] nulls = new boolean[text.size()];
    for (int row = 0; row < nulls.length; row++) {
      while (starts[row] < ends[row] && data[starts[row]] == ' ') {
        starts[row]++;
      }
      while (starts[row] < ends[row] && data[ends[row] - 1] == ' ') {
        ends[row]--;
      }
      nulls[row] = starts[row] == ends[row];
    }
    return new BytesVector(text.type(), data, starts, ends, nulls);
  }

  private static BytesVector withNulls(BytesVector text, String nullText) {
    BytesVector wanted = BytesVector.repeat(Type.BYTEARRAY, nullText.getBytes(UTF_8), 1);
    int[] ends = text.ends().clone();
    boolean[] nulls = new boolean[text.size()];
    for (int row = 0; row < nulls.length; row++) {
      nulls[row] = text.isNull(row) || text.equal(row, wanted, 0);
      ends[row] = nulls[row] ? text.starts()[row] : ends[row];
    }
    return new BytesVector(text.type(), text.data(), text.starts(), ends, nulls);
  }

  private static final class DecimalComma {
    /** Without a comma, three dots make an IP address rather than a number. */
    private static final Pattern NUMBER =
        Pattern.compile(
            " *[-+]?((\\d{1,3}(\\.\\d{3})+|\\d*),\\d+([eE][-+]?\\d+)?|[1-9]\\d{0,2}(\\.\\d{3}){1,2}) *");

    static BytesVector toPoints(BytesVector text) {
      var changed = new TextBuilder(text.size());
      Matcher number = NUMBER.matcher("");
      for (int row = 0; row < text.size(); row++) {
        if (text.isNull(row)) {
          changed.addNull();
        } else if (number.reset(text.string(row)).matches()) {
          changed.add(number.group().replace(".", "").replace(',', '.'));
        } else {
          changed.bytes().add(text.data(), text.starts()[row], text.ends()[row]);
          changed.end();
        }
      }
      return changed.build(Type.BYTEARRAY);
    }
  }
}
