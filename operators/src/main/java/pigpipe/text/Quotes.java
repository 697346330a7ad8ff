package pigpipe.text;

import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Words;
import pigpipe.type.Type;

/** Puts values in double quotes where CSV needs it. */
public final class Quotes {
  private Quotes() {}

  /** A value with the delimiter or a quote is always quoted; one with a line end only if asked. */
  public static BytesVector around(BytesVector text, byte delimiter, boolean lineEnds) {
    if (!text.anyHolds('\r' + 1, delimiter) && !text.anyHolds(0, '"')) {
      return text;
    }
    byte[] data = text.data();
    var quoted = new TextBuilder(text.size());
    ByteBuilder out = quoted.bytes();
    for (int row = 0; row < text.size(); row++) {
      int from = text.starts()[row];
      int to = text.ends()[row];
      if (needsQuotes(data, from, to, delimiter, lineEnds)) {
        out.add('"');
        for (int quote = Words.indexOf(data, from, to, (byte) '"');
            quote < to;
            quote = Words.indexOf(data, from, to, (byte) '"')) {
          out.add(data, from, quote + 1).add('"');
          from = quote + 1;
        }
        out.add(data, from, to).add('"');
      } else {
        out.add(data, from, to);
      }
      quoted.end();
    }
    return quoted.build(Type.BYTEARRAY);
  }

  private static boolean needsQuotes(
      byte[] data, int from, int to, byte delimiter, boolean lineEnds) {
    for (int at = from; at < to; at++) {
      byte b = data[at];
      if (b == delimiter || b == '"' || (lineEnds && (b == '\n' || b == '\r'))) {
        return true;
      }
    }
    return false;
  }
}
