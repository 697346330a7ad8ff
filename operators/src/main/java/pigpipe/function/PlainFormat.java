package pigpipe.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.DecimalVector;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rounding;
import pigpipe.data.Rows;
import pigpipe.data.TextBuilder;
import pigpipe.data.Vector;
import pigpipe.expr.Call;
import pigpipe.text.ColumnPrinter;
import pigpipe.text.Lines;
import pigpipe.text.Utf8;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/**
 * The formats of SPRINTF and printf that are written a column at a time, as {@link String#format}
 * writes them: %s, %d and %f, with a width, zeros or a minus before that, and up to six places.
 */
public final class PlainFormat {
  private static final Pattern PLACE =
      Pattern.compile("%(?:([-0]?)([1-9]\\d?))?(?:([sd])|(?:\\.([0-6]))?f)|%%");
  private static final int USUAL_PLACES = 6;

  private PlainFormat() {}

  /** A kernel for a call of a format and its values. What is not plain goes to {@code general}. */
  public static Call.Kernel orElse(Invocation call, Call.Kernel general) {
    if (!(call.constant(0) instanceof String format)) {
      return general;
    }
    return (arguments, context) -> {
      Vector plain =
          arguments.widths() == null ? print(format, arguments.slice(1, Integer.MAX_VALUE)) : null;
      return plain != null ? plain : general.apply(arguments, context);
    };
  }

  /** Null for any other format, or for values that do not plainly suit it. */
  static @Nullable Vector print(String format, Batch values) {
    var parts = new ArrayList<BytesVector>();
    Matcher place = PLACE.matcher(format);
    int column = 0;
    int from = 0;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', from)) {
      if (!place.region(at, format.length()).lookingAt()) {
        return null;
      }
      boolean isPercent = place.group().equals("%%");
      parts.add(repeat(format.substring(from, isPercent ? at + 1 : at), values.size()));
      from = place.end();
      if (!isPercent) {
        BytesVector text = column < values.width() ? text(values.column(column++), place) : null;
        if (text == null) {
          return null;
        }
        parts.add(
            place.group(2) == null
                ? text
                : pad(text, place.group(1), Integer.parseInt(place.group(2))));
      }
    }
    parts.add(repeat(format.substring(from), values.size()));
    return Lines.join(Batch.of(values.size(), parts), Lines.NONE, Type.CHARARRAY);
  }

  private static @Nullable BytesVector text(Vector column, Matcher place) {
    if (column.nulls() != null && Rows.unlessNone(column.nulls()) != null) {
      return null;
    }
    String conversion = requireNonNullElse(place.group(3), "f");
    if (conversion.equals("f")) {
      return column instanceof DoubleVector reals
          ? fixed(reals, place.group(4) == null ? USUAL_PLACES : Integer.parseInt(place.group(4)))
          : null;
    }
    boolean suits =
        conversion.equals("d")
            ? column instanceof LongVector && !column.type().is(Kind.BOOLEAN)
            : (column instanceof LongVector || column instanceof BytesVector)
                && !"0".equals(place.group(1));
    return suits ? Utf8.repair(ColumnPrinter.print(column)) : null;
  }

  private static @Nullable BytesVector fixed(DoubleVector reals, int places) {
    int[] scales = new int[reals.size()];
    Arrays.fill(scales, places);
    DecimalVector rounded = Rounding.round(reals, scales, RoundingMode.HALF_UP);
    for (int row = 0; rounded != null && row < scales.length; row++) {
      // A decimal has no room for the sign of -0.00.
      if (rounded.unscaled()[row] == 0 && Double.compare(reals.values()[row], 0) < 0) {
        return null;
      }
    }
    return rounded == null ? null : ColumnPrinter.print(rounded);
  }

  private static BytesVector pad(BytesVector text, String flag, int width) {
    byte[] padding =
        new ByteBuilder(width).add((flag.equals("0") ? "0" : " ").repeat(width)).data();
    var padded = new TextBuilder(text.size());
    byte[] data = text.data();
    for (int row = 0; row < text.size(); row++) {
      int from = text.starts()[row];
      int to = text.ends()[row];
      int gap = flag.equals("-") ? to : flag.equals("0") && data[from] == '-' ? from + 1 : from;
      padded
          .bytes()
          .addPadded(data, from, gap)
          .addPadded(padding, 0, Math.max(0, width - Utf8.units(data, from, to)));
      padded.add(data, gap, to);
    }
    return padded.build(Type.CHARARRAY);
  }

  private static BytesVector repeat(String text, int size) {
    return BytesVector.repeat(Type.CHARARRAY, text.getBytes(UTF_8), size);
  }
}
