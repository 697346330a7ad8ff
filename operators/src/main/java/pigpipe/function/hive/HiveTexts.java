package pigpipe.function.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.expr.Call;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.Kernels;
import pigpipe.function.PlainFormat;
import pigpipe.function.pig.Texts;
import pigpipe.text.Utf8;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Hive's functions of text. Positions count characters, from 1. */
public final class HiveTexts {
  public static final Family FAMILY =
      new Family("Hive: text", "", HiveTexts.class)
          .add(
              "hive.length(text: string): int; hive.length(bytes: binary): int",
              "The number of characters or bytes.",
              "hive.length('thé')",
              "3")
          .add(
              "hive.substr(text: string, start: int, [length: int]): string",
              "A part of the text; a negative start counts from the end.",
              "hive.substr('pigpipe', -4, 2)",
              "pi")
          .add(
              "hive.concat_ws(separator: string, [part: any?...]): string",
              "Joins the strings, and arrays of them, that are not null.",
              "hive.concat_ws('-', 'a', null, 'b')",
              "a-b")
          .add(
              "hive.trim(text: string, [characters: string]): string",
              "Removes spaces, or the given characters, from both ends.",
              "hive.trim('xax', 'x')",
              "a")
          .add(
              "hive.ltrim(text: string, [characters: string]): string",
              "The same, from the start.",
              "hive.ltrim(' a')",
              "a")
          .add(
              "hive.rtrim(text: string, [characters: string]): string",
              "The same, from the end.",
              "hive.rtrim('a ')",
              "a")
          .add(
              "hive.octet_length(text: string): int; hive.octet_length(bytes: binary): int",
              "The number of bytes.",
              "hive.octet_length('thé')",
              "4")
          .add(
              "hive.instr(text: string, wanted: string): int",
              "The first position of the wanted text, or 0.",
              "hive.instr('pigpipe', 'g')",
              "3")
          .add(
              "hive.locate(wanted: string, text: string, [from: int]): int",
              "The same, from a position on.",
              "hive.locate('p', 'pigpipe', 2)",
              "4")
          .add(
              "hive.lpad(text: string, length: int, padding: string): string",
              "Pads on the left, or cuts, to a length.",
              "hive.lpad('7', 3, '0')",
              "007")
          .add(
              "hive.rpad(text: string, length: int, padding: string): string",
              "Pads on the right, or cuts, to a length.",
              "hive.rpad('7', 3, '0')",
              "700")
          .add(
              "hive.repeat(text: string, times: int): string",
              "The text several times.",
              "hive.repeat('ab', 2)",
              "abab")
          .add("hive.space(length: int): string", "That many spaces.", "SIZE(hive.space(2))", "2")
          .add(
              "hive.reverse(text: string): string",
              "The characters from last to first.",
              "hive.reverse('pig')",
              "gip")
          .add(
              "hive.replace(text: string, old: string, new: string): string",
              "Replaces plain text.",
              "hive.replace('a.b', '.', '-')",
              "a-b")
          .add(
              "hive.translate(text: string, from: string, to: string): string",
              "Replaces or drops single characters.",
              "hive.translate('abc', 'ab', 'x')",
              "xc")
          .add(
              "hive.initcap(text: string): string",
              "Each word with one capital, its first letter.",
              "hive.initcap('le HAVRE')",
              "Le Havre")
          .add("hive.ascii(text: string): int", "The first byte.", "hive.ascii('A')", "65")
          .add(
              "hive.chr(code: bigint): string",
              "The character of a number's low byte.",
              "hive.chr(65)",
              "A")
          .add(
              "hive.substring_index(text: string, delimiter: string, count: int): string",
              "The first parts, or with a negative count the last.",
              "hive.substring_index('a.b.c', '.', -2)",
              "b.c")
          .add(
              "hive.find_in_set(wanted: string, list: string): int",
              "The place in a list with commas, or 0.",
              "hive.find_in_set('b', 'a,b')",
              "2")
          .add(
              "hive.elt(place: int, text: string?...): string",
              "The argument at a place.",
              "hive.elt(2, 'a', 'b')",
              "b")
          .add(
              "hive.field(wanted: string?, text: string?...): int",
              "The place of the first argument among the others, or 0.",
              "hive.field('b', 'a', 'b')",
              "2")
          .add("hive.quote(text: string): string", "The text in quotes.", "hive.quote('a')", "'a'")
          .then("", Likeness.class)
          .add(
              "hive.levenshtein(a: string, b: string): int",
              "The edit distance.",
              "hive.levenshtein('kitten', 'sitting')",
              "3")
          .add(
              "hive.soundex(text: string): string",
              "The Soundex code.",
              "hive.soundex('Tymczak')",
              "T522")
          .then("", HiveTexts.class)
          .add(
              "hive.printf(format: string, [value: any?...]): string",
              "Formats values as Java does.",
              "hive.printf('%03d', 7)",
              "007")
          .add(
              "hive.format_number(number: decimal, places: int): string; hive.format_number(number: double, places: int): string; hive.format_number(number: decimal, pattern: string): string; hive.format_number(number: double, pattern: string): string",
              "A number with commas, rounded half to even.",
              "hive.format_number(1234.5, 2)",
              "1,234.50")
          .then("", Masks.class)
          .add(
              "hive.mask(text: string, [mark: string...]): string",
              "Hides capitals, small letters and digits, by X, x and n or by the marks given.",
              "hive.mask('Ab-1')",
              "Xx-n")
          .add(
              "hive.mask_first_n(text: string, [count: int]): string",
              "Masks the first characters, by default 4.",
              "hive.mask_first_n('abc', 1)",
              "xbc")
          .add(
              "hive.mask_last_n(text: string, [count: int]): string",
              "Masks the last characters.",
              "hive.mask_last_n('abc', 1)",
              "abx")
          .add(
              "hive.mask_show_first_n(text: string, [count: int]): string",
              "Masks all but the first characters.",
              "hive.mask_show_first_n('abc', 1)",
              "axx")
          .add(
              "hive.mask_show_last_n(text: string, [count: int]): string",
              "Masks all but the last characters.",
              "hive.mask_show_last_n('abc', 1)",
              "xxc");

  private HiveTexts() {}

  static Vector length(Vector values) {
    return lengths((BytesVector) values, values.type().is(Kind.CHARARRAY));
  }

  static Vector octetLength(Vector values) {
    return lengths((BytesVector) values, false);
  }

  static Vector substr(BytesVector text, LongVector first) {
    return substr(
        text, first, (LongVector) Vectors.repeat(Type.INT, Integer.MAX_VALUE, text.size()));
  }

  static Vector substr(BytesVector text, LongVector first, LongVector lengths) {
    int[] starts = new int[text.size()];
    int[] ends = new int[text.size()];
    for (int row = 0; row < starts.length; row++) {
      long place = first.values()[row];
      long skip = place >= 0 ? Math.max(0, place - 1) : characters(text, row) + place;
      if (skip >= 0) {
        starts[row] = Utf8.skipCharacters(text.data(), text.starts()[row], text.ends()[row], skip);
        ends[row] =
            Utf8.skipCharacters(text.data(), starts[row], text.ends()[row], lengths.values()[row]);
      }
    }
    return text.within(starts, ends, null);
  }

  static Expr concatWs(Invocation call) {
    return call.computedBy(
        Type.CHARARRAY, (arguments, context) -> Joining.withSeparator(arguments));
  }

  static Expr trim(Invocation call) {
    return strip(call, true, true);
  }

  static Expr ltrim(Invocation call) {
    return strip(call, true, false);
  }

  static Expr rtrim(Invocation call) {
    return strip(call, false, true);
  }

  static Vector instr(BytesVector text, BytesVector wanted) {
    return locate(wanted, text);
  }

  static Vector locate(BytesVector wanted, BytesVector text) {
    return locate(wanted, text, (LongVector) Vectors.repeat(Type.INT, 1, text.size()));
  }

  static Vector locate(BytesVector wanted, BytesVector text, LongVector from) {
    long[] places = new long[text.size()];
    byte[] data = text.data();
    for (int row = 0; row < places.length; row++) {
      long skip = from.values()[row] - 1;
      if (skip == 0 || (skip > 0 && skip <= characters(text, row))) {
        int found =
            text.find(
                row, Utf8.skipCharacters(data, text.starts()[row], text.ends()[row], skip), wanted);
        places[row] = found < 0 ? 0 : Utf8.characters(data, text.starts()[row], found) + 1;
      }
    }
    return new LongVector(Type.INT, places, null);
  }

  static @Nullable String lpad(String text, int length, String padding) {
    return pad(text, length, padding, true);
  }

  static @Nullable String rpad(String text, int length, String padding) {
    return pad(text, length, padding, false);
  }

  static String repeat(String text, int times) {
    return text.repeat(Math.max(0, times));
  }

  static String space(int length) {
    return repeat(" ", length);
  }

  static String reverse(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  static Vector replace(BytesVector text, BytesVector old, BytesVector replacement) {
    var out = new TextBuilder(text.size());
    for (int row = 0; row < text.size(); row++) {
      if (old.length(row) == 0) {
        out.add(text.string(row).replace("", replacement.string(row)));
        continue;
      }
      int from = text.starts()[row];
      for (int found = text.find(row, from, old); found >= 0; found = text.find(row, from, old)) {
        out.bytes()
            .addPadded(text.data(), from, found)
            .addPadded(replacement.data(), replacement.starts()[row], replacement.ends()[row]);
        from = found + old.length(row);
      }
      out.add(text.data(), from, text.ends()[row]);
    }
    return out.build(Type.CHARARRAY);
  }

  static String translate(String text, String from, String to) {
    var out = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              int index = from.indexOf(c);
              int place = index < 0 ? -1 : from.codePointCount(0, index);
              if (place < count(to)) {
                out.appendCodePoint(
                    place < 0 ? c : to.codePointAt(to.offsetByCodePoints(0, place)));
              }
            });
    return out.toString();
  }

  static String initcap(String text) {
    char[] letters = text.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] =
          i == 0 || Character.isWhitespace(letters[i - 1])
              ? Character.toTitleCase(letters[i])
              : letters[i];
    }
    return new String(letters);
  }

  static int ascii(String text) {
    return text.isEmpty() ? 0 : text.getBytes(UTF_8)[0];
  }

  static String chr(long code) {
    return code < 0 ? "" : Character.toString((int) (code & 0xFF));
  }

  static String substringIndex(String text, String delimiter, int count) {
    if (delimiter.isEmpty() || count == 0) {
      return "";
    }
    int at = count > 0 ? -1 : text.length();
    for (long i = 0; i < Math.abs((long) count); i++) {
      at = count > 0 ? text.indexOf(delimiter, at + 1) : text.lastIndexOf(delimiter, at - 1);
      if (at < 0) {
        return text;
      }
    }
    return count > 0 ? text.substring(0, at) : text.substring(at + delimiter.length());
  }

  static int findInSet(String wanted, String list) {
    return Arrays.asList(list.split(",", -1)).indexOf(wanted) + 1;
  }

  static Expr elt(Invocation call) {
    return call.byRow(
        Type.CHARARRAY,
        values ->
            values[0] instanceof Integer place && place >= 1 && place < values.length
                ? values[place]
                : null);
  }

  static Expr field(Invocation call) {
    return call.byRow(
        Type.INT,
        values ->
            values[0] == null
                ? 0
                : Arrays.asList(values).subList(1, values.length).indexOf(values[0]) + 1);
  }

  static String quote(String text) {
    return "'" + text.replace("'", "\\'") + "'";
  }

  static Expr printf(Invocation call) {
    Call.Kernel general =
        Kernels.byRow(
            call.name(),
            Type.CHARARRAY,
            values ->
                values[0] instanceof String format
                    ? String.format(
                        Locale.ROOT, format, Arrays.copyOfRange(values, 1, values.length))
                    : null);
    return call.computedBy(Type.CHARARRAY, PlainFormat.orElse(call, general));
  }

  static String formatNumber(Object number, int places) {
    if (places < 0) {
      throw new IllegalArgumentException("the number of places is negative");
    }
    return formatNumber(number, places == 0 ? "#,##0" : "#,##0." + "0".repeat(places));
  }

  static String formatNumber(Object number, String pattern) {
    return new java.text.DecimalFormat(
            pattern, java.text.DecimalFormatSymbols.getInstance(Locale.US))
        .format(number);
  }

  private static Vector lengths(BytesVector text, boolean inCharacters) {
    long[] lengths = new long[text.size()];
    for (int row = 0; row < lengths.length; row++) {
      lengths[row] = inCharacters ? characters(text, row) : text.length(row);
    }
    return new LongVector(Type.INT, lengths, null);
  }

  private static int characters(BytesVector text, int row) {
    return Utf8.characters(text.data(), text.starts()[row], text.ends()[row]);
  }

  private static Expr strip(Invocation call, boolean start, boolean end) {
    if (call.size() == 1) {
      return call.strict(
          Type.CHARARRAY,
          (arguments, context) -> Texts.strip((BytesVector) arguments.column(0), ' ', start, end));
    }
    return call.strictByRow(
        Type.CHARARRAY,
        values -> {
          var text = (String) values[0];
          var unwanted = (String) values[1];
          int from = 0;
          int to = text.length();
          while (start && from < to && unwanted.indexOf(text.charAt(from)) >= 0) {
            from++;
          }
          while (end && from < to && unwanted.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
          }
          return text.substring(from, to);
        });
  }

  private static @Nullable String pad(String text, int length, String padding, boolean left) {
    int missing = length - count(text);
    if (length < 0 || (missing > 0 && padding.isEmpty())) {
      return null;
    }
    if (missing <= 0) {
      return first(text, length);
    }
    String filler = first(padding.repeat(missing), missing);
    return left ? filler + text : text + filler;
  }

  private static String first(String text, int characters) {
    return text.substring(0, text.offsetByCodePoints(0, characters));
  }

  private static int count(String text) {
    return text.codePointCount(0, text.length());
  }
}
