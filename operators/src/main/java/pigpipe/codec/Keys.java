package pigpipe.codec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.text.Lines;
import pigpipe.type.Type;

/**
 * Encodes keys so that comparing bytes compares values, also when a tab and a payload follow. The
 * same bytes serve hash tables, sorts in memory, the system's sort and Hadoop's shuffle. A key of
 * one piece of ordinary text is that text.
 */
public final class Keys {
  private Keys() {}

  public static BytesVector encode(List<Vector> parts, int size) {
    return encode(parts, Collections.nCopies(parts.size(), Direction.ASCENDING), size);
  }

  public static BytesVector encode(List<Vector> parts, List<Direction> directions, int size) {
    var encoded = new ArrayList<BytesVector>();
    for (int i = 0; i < parts.size(); i++) {
      Vector part = parts.get(i);
      Direction direction = directions.get(i);
      // The tab after the last part ends its text just as well.
      boolean last = i == parts.size() - 1 && !direction.descending();
      if (part instanceof BytesVector text && !direction.descending() && isOrdinary(text)) {
        encoded.add(text);
        if (!last) {
          encoded.add(BytesVector.repeat(Type.BYTEARRAY, new byte[] {KeyParts.END}, size));
        }
      } else {
        encoded.add(encodePart(part, direction, last));
      }
    }
    return encoded.size() == 1
        ? encoded.get(0)
        : Lines.join(Batch.of(size, encoded), Lines.NONE, Type.BYTEARRAY);
  }

  /** Marks the keys of some rows with their input, so that they match none from another. */
  public static BytesVector apart(BytesVector keys, boolean[] rows, int input) {
    var marked = new TextBuilder(keys.size());
    for (int row = 0; row < keys.size(); row++) {
      marked.bytes().add(keys.data(), keys.starts()[row], keys.ends()[row]);
      if (rows[row]) {
        KeyParts.integer(input, marked.bytes().add(KeyParts.END));
      }
      marked.end();
    }
    return marked.build(Type.BYTEARRAY);
  }

  private static boolean isOrdinary(BytesVector text) {
    return !text.anyEmpty()
        && !text.anyHolds(KeyParts.ESCAPE_LOW + 1, 0)
        && !text.anyHoldsHighestBytes();
  }

  private static BytesVector encodePart(Vector part, Direction direction, boolean last) {
    int nullMark =
        direction.nullsFirst() == direction.descending() ? KeyParts.NULL_HIGH : KeyParts.NULL_LOW;
    var out = new ByteBuilder(0);
    out.reserve((long) KeyParts.USUAL_LENGTH * part.size());
    int[] ends = new int[part.size()];
    if (part instanceof LongVector longs) {
      integers(longs, nullMark, out, ends);
    } else if (part instanceof DoubleVector doubles) {
      reals(doubles, nullMark, out, ends);
    } else {
      others(part, nullMark, last, out, ends);
    }
    if (direction.descending()) {
      KeyParts.invert(out.data(), 0, out.length());
    }
    return BytesVector.packed(Type.BYTEARRAY, out.data(), ends, null);
  }

  private static void integers(LongVector part, int nullMark, ByteBuilder out, int[] ends) {
    long[] values = part.values();
    for (int row = 0; row < ends.length; row++) {
      if (part.isNull(row)) {
        out.add(nullMark);
      } else {
        KeyParts.integer(values[row], out);
      }
      ends[row] = out.length();
    }
  }

  private static void reals(DoubleVector part, int nullMark, ByteBuilder out, int[] ends) {
    double[] values = part.values();
    for (int row = 0; row < ends.length; row++) {
      if (part.isNull(row)) {
        out.add(nullMark);
      } else {
        KeyParts.real(values[row], out);
      }
      ends[row] = out.length();
    }
  }

  private static void others(Vector part, int nullMark, boolean last, ByteBuilder out, int[] ends) {
    for (int row = 0; row < ends.length; row++) {
      if (part.isNull(row)) {
        out.add(nullMark);
      } else if (part instanceof BytesVector text) {
        text(text.data(), text.starts()[row], text.ends()[row], last, out);
      } else {
        boxed(Objects.requireNonNull(part.get(row)), part.type(), last, out);
      }
      ends[row] = out.length();
    }
  }

  private static void text(byte[] data, int from, int to, boolean last, ByteBuilder out) {
    KeyParts.text(data, from, to, out);
    if (!last || from == to) {
      out.add(KeyParts.END);
    }
  }

  private static void boxed(Object value, Type type, boolean last, ByteBuilder out) {
    if (!type.kind().isText()) {
      KeyParts.value(value, out);
    } else if (Values.kindOf(value).isText()) {
      byte[] text = Values.bytesOf(value);
      text(text, 0, text.length, last, out);
    } else {
      // The value follows its ordering bytes in lossless form, for KeyDecoder to read.
      var ordering = new ByteBuilder(16);
      KeyParts.anyValue(value, ordering);
      KeyParts.text(ordering.data(), 0, ordering.length(), out.add(KeyParts.TYPED));
      var whole = new ByteBuilder(16);
      LosslessValues.write(value, type, whole);
      text(whole.data(), 0, whole.length(), false, out.add(KeyParts.END));
    }
  }
}
