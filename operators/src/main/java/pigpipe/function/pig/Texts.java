package pigpipe.function.pig;

import static java.util.Objects.requireNonNull;

import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.BagVector;
import pigpipe.data.Bags;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Bytes;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.TupleVector;
import pigpipe.data.Vector;
import pigpipe.data.Words;
import pigpipe.expr.Call;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.Kernels;
import pigpipe.function.PlainFormat;
import pigpipe.text.ColumnPrinter;
import pigpipe.text.Lines;
import pigpipe.text.Utf8;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Type;

/** Functions of text. As in Pig, positions and lengths count UTF-16 units. */
public final class Texts {
  public static final Family FAMILY =
      new Family("Text", Family.PIG, Texts.class)
          .add(
              "CONCAT(first: chararray, more: chararray...): chararray; CONCAT(first: bytearray, more: bytearray...): bytearray",
              "Joins its arguments; null if any is.",
              "CONCAT('pig', 'pipe')",
              "pigpipe")
          .add(
              "SUBSTRING(text: chararray, start: int, stop: int): chararray",
              "The text from start, counted from 0, up to but without stop; null if start is out of range.",
              "SUBSTRING('pigpipe', 0, 3)",
              "pig")
          .add(
              "SIZE(value: any): long",
              "The length of text, the bytes of a bytearray or the members of a container; 1 for anything else.",
              "SIZE('pig')",
              "3")
          .add("UPPER(text: chararray): chararray", "The text in capitals.", "UPPER('Pig')", "PIG")
          .add(
              "LOWER(text: chararray): chararray",
              "The text in small letters.",
              "LOWER('Pig')",
              "pig")
          .add(
              "UCFIRST(text: chararray): chararray",
              "The text with a capital first letter.",
              "UCFIRST('pig')",
              "Pig")
          .add(
              "LCFIRST(text: chararray): chararray",
              "The text with a small first letter.",
              "LCFIRST('PIG')",
              "pIG")
          .add(
              "TRIM(text: chararray): chararray",
              "Removes spaces and control characters from both ends.",
              "TRIM(' pig ')",
              "pig")
          .add(
              "LTRIM(text: chararray): chararray",
              "Removes spaces from the start.",
              "LTRIM('  pig')",
              "pig")
          .add(
              "RTRIM(text: chararray): chararray",
              "Removes spaces from the end.",
              "RTRIM('pig  ')",
              "pig")
          .add(
              "STARTSWITH(text: chararray, prefix: chararray): boolean",
              "Whether the text starts with the prefix.",
              "STARTSWITH('pigpipe', 'pig')",
              "true")
          .add(
              "ENDSWITH(text: chararray, suffix: chararray): boolean",
              "Whether the text ends with the suffix.",
              "ENDSWITH('pigpipe', 'pig')",
              "false")
          .add(
              "EqualsIgnoreCase(a: chararray, b: chararray): boolean",
              "Whether two texts are equal apart from letter case.",
              "EqualsIgnoreCase('Pig', 'PIG')",
              "true")
          .add(
              "INDEXOF(text: chararray, wanted: chararray, [from: int]): int",
              "The first position of the wanted text, counted from 0; -1 if it is not there.",
              "INDEXOF('pigpipe', 'pi', 1)",
              "3")
          .add(
              "LAST_INDEX_OF(text: chararray, wanted: chararray): int",
              "The last position of the wanted text; -1 if it is not there.",
              "LAST_INDEX_OF('pigpipe', 'p')",
              "5")
          .add(
              "SPRINTF(format: chararray, [value: any...]): chararray",
              "Formats values as Java's String.format does; null if any is.",
              "SPRINTF('%s: %05.1f', 'pi', 3.14159)",
              "pi: 003.1");

  private Texts() {}

  static Expr concat(Invocation call) {
    Type type = call.type(0);
    return call.strict(
        type, (arguments, context) -> Lines.join(ColumnPrinter.print(arguments), Lines.NONE, type));
  }

  static Vector substring(BytesVector text, LongVector starts, LongVector stops) {
    var out = new TextBuilder(text.size());
    for (int row = 0; row < text.size(); row++) {
      int from = text.starts()[row];
      int to = text.ends()[row];
      int start = (int) starts.values()[row];
      int stop = (int) stops.values()[row];
      if (start < 0 || start > stop) {
        out.addNull();
        continue;
      }
      int first = Utf8.skipUnits(text.data(), from, to, start);
      int last = first < 0 ? -1 : Utf8.skipUnits(text.data(), first, to, stop - start);
      if (first == to && start > Utf8.units(text.data(), from, to)) {
        out.addNull();
      } else if (last < 0) {
        String whole = text.string(row);
        out.add(whole.substring(start, Math.min(stop, whole.length())));
      } else {
        out.add(text.data(), first, last);
      }
    }
    return out.build(Type.CHARARRAY);
  }

  /** By hand, an untyped field is text. */
  static Expr size(Invocation call) {
    boolean inUnits = call.byHand() || call.type(0).is(Kind.CHARARRAY);
    return call.strict(Type.LONG, (arguments, context) -> sizes(arguments.column(0), inUnits));
  }

  static Vector sizes(Vector values, boolean inUnits) {
    if (values instanceof BagVector) {
      return new LongVector(Type.LONG, Bags.sizes(values), null);
    }
    long[] sizes = new long[values.size()];

    for (int row = 0; row < sizes.length; row++) {
      if (values instanceof BytesVector text) {
        sizes[row] =
            inUnits
                ? Utf8.units(text.data(), text.starts()[row], text.ends()[row])
                : text.length(row);
      } else {
        sizes[row] =
            values instanceof TupleVector tuples
                ? tuples.fields().width(row)
                : sizeOf(values.get(row));
      }
    }
    return new LongVector(Type.LONG, sizes, null);
  }

  static Vector upper(BytesVector text) {
    return changeCase(text, true);
  }

  static Vector lower(BytesVector text) {
    return changeCase(text, false);
  }

  static String ucFirst(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  static String lcFirst(String text) {
    return text.isEmpty() ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }

  static Vector trim(BytesVector text) {
    return strip(text, 0, true, true);
  }

  static Vector ltrim(BytesVector text) {
    return strip(text, ' ', true, false);
  }

  static Vector rtrim(BytesVector text) {
    return strip(text, ' ', false, true);
  }

  static Vector startsWith(BytesVector text, BytesVector prefix) {
    return hasAffix(text, prefix, true);
  }

  static Vector endsWith(BytesVector text, BytesVector suffix) {
    return hasAffix(text, suffix, false);
  }

  static boolean equalsIgnoreCase(String a, String b) {
    return a.equalsIgnoreCase(b);
  }

  static Vector indexOf(BytesVector text, BytesVector wanted) {
    return indexOf(text, wanted, new LongVector(Type.INT, new long[text.size()], null));
  }

  static Vector indexOf(BytesVector text, BytesVector wanted, LongVector from) {
    long[] positions = new long[text.size()];
    byte[] data = text.data();
    for (int row = 0; row < positions.length; row++) {
      int skip = (int) Math.max(0, Math.min(from.values()[row], text.length(row)));
      int start = text.starts()[row];
      int first = Utf8.skipUnits(data, start, text.ends()[row], skip);
      if (wanted.length(row) == 0 || first < 0) {
        positions[row] = text.string(row).indexOf(wanted.string(row), skip);
      } else {
        int found = text.find(row, first, wanted);
        positions[row] = found < 0 ? -1 : Utf8.units(data, start, found);
      }
    }
    return new LongVector(Type.INT, positions, null);
  }

  static int lastIndexOf(String text, String wanted) {
    return text.lastIndexOf(wanted);
  }

  static Expr sprintf(Invocation call) {
    Call.Kernel general =
        Kernels.byRow(call.name(), Type.CHARARRAY, arguments -> format(arguments, call.byHand()));
    return call.strict(Type.CHARARRAY, PlainFormat.orElse(call, general));
  }

  private static String format(@Nullable Object[] arguments, boolean byHand) {
    var format = (String) requireNonNull(arguments[0]);
    Object[] values = new Object[arguments.length - 1];
    for (int i = 0; i < values.length; i++) {
      Object value = arguments[i + 1];
      values[i] =
          value instanceof Number || value instanceof Boolean ? value : ValuePrinter.print(value);
    }
    if (byHand) {
      FormatValues.fit(format, values);
    }
    try {
      return String.format(Locale.ROOT, format, values);
    } catch (IllegalFormatException wrong) {
      throw new IllegalArgumentException(
          "the format "
              + Names.literal(format)
              + " does not suit the values ("
              + wrong.getMessage()
              + ")",
          wrong);
    }
  }

  private static long sizeOf(@Nullable Object value) {
    if (value instanceof Bag bag) {
      return bag.size();
    }
    if (value instanceof Tuple tuple) {
      return tuple.size();
    }
    if (value instanceof Map<?, ?> map) {
      return map.size();
    }
    if (value instanceof String text) {
      return text.length();
    }
    return value instanceof Bytes bytes ? bytes.data().length : 1;
  }

  private static Vector hasAffix(BytesVector text, BytesVector affix, boolean atStart) {
    long[] results = new long[text.size()];
    for (int row = 0; row < results.length; row++) {
      int length = affix.length(row);
      int at = atStart ? text.starts()[row] : text.ends()[row] - length;
      results[row] =
          length <= text.length(row)
                  && Words.equal(text.data(), at, affix.data(), affix.starts()[row], length)
              ? 1
              : 0;
    }
    return new LongVector(Type.BOOLEAN, results, null);
  }

  /** Removes the characters from {@code lowest} to the space. */
  public static Vector strip(BytesVector text, int lowest, boolean left, boolean right) {
    byte[] data = text.data();
    int[] starts = text.starts().clone();
    int[] ends = text.ends().clone();
    for (int i = 0; i < starts.length; i++) {
      while (left && starts[i] < ends[i] && data[starts[i]] <= ' ' && data[starts[i]] >= lowest) {
        starts[i]++;
      }
      while (right
          && starts[i] < ends[i]
          && data[ends[i] - 1] <= ' '
          && data[ends[i] - 1] >= lowest) {
        ends[i]--;
      }
    }
    return text.within(starts, ends, null);
  }

  private static Vector changeCase(BytesVector text, boolean toUpper) {
    int first = toUpper ? 'a' : 'A';
    var out = new TextBuilder(text.size());
    ByteBuilder bytes = out.bytes();
    for (int row = 0; row < text.size(); row++) {
      int start = text.starts()[row];
      int length = text.length(row);
      if (!Utf8.isAscii(text.data(), start, start + length)) {
        out.add(
            toUpper
                ? text.string(row).toUpperCase(Locale.ROOT)
                : text.string(row).toLowerCase(Locale.ROOT));
        continue;
      }
      byte[] target = bytes.reserve(length);
      for (int i = 0; i < length; i += 8) {
        long word = Words.get(text.data(), start + i);
        long letters = Words.below(word, first + 26) & ~Words.below(word, first);
        // Each letter's high bit, moved down, is the bit in which the two cases differ.
        Words.set(target, bytes.length() + i, word ^ (letters >>> 2));
      }
      bytes.setLength(bytes.length() + length);
      out.end();
    }
    return out.build(Type.CHARARRAY);
  }
}
