package pigpipe.format.piggybank;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.format.Arguments;
import pigpipe.format.HeaderLine;
import pigpipe.format.Input;
import pigpipe.format.LoadedSchemas;
import pigpipe.format.Loader;
import pigpipe.format.Syntax;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.BadValues;
import pigpipe.text.ColumnParser;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** FixedWidthLoader: columns at fixed places, counted in characters and trimmed. */
public final class FixedWidthLoader implements Loader {
  private static final Pattern RANGE =
      Pattern.compile("\\s*(\\d{0,9})\\s*(?:(-)\\s*(\\d{0,9})\\s*)?");

  private final FunctionSpec spec;
  private final List<Range> ranges = new ArrayList<>();
  private final boolean skipsHeader;
  private final Schema own;

  private record Range(int from, int to) {}

  public FixedWidthLoader(FunctionSpec spec) {
    var arguments =
        new Arguments(spec, 1, 3, "'-5, 7-10, 12-', 'SKIP_HEADER', 'a:int, b:chararray, c:double'");
    this.spec = spec;
    var numbered = new ArrayList<Field>();
    for (String range : arguments.text(0, "").split(",", 0)) {
      numbered.add(new Field("f" + ranges.size(), Type.BYTEARRAY));
      ranges.add(range(range, arguments));
    }
    skipsHeader = arguments.text(1, "").equalsIgnoreCase("SKIP_HEADER");
    own = arguments.has(2) ? arguments.schema(2) : Schema.of(numbered);
    if (own.size() > ranges.size()) {
      throw arguments.refuse(2, "Give a range of characters for each column.");
    }
  }

  @Override
  public FunctionSpec spec() {
    return spec;
  }

  @Override
  public Schema schema(Schema found, Schema declared) {
    return LoadedSchemas.merge(own, declared);
  }

  @Override
  public boolean needsFileBoundaries() {
    return skipsHeader;
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return HeaderLine.read(
        inputs,
        Syntax.LINES,
        skipsHeader,
        (lines, context) ->
            LoadedSchemas.cast(
                lines.derive(own, (some, i) -> column(some, i, context)), own, schema, context));
  }

  private static Range range(String text, Arguments arguments) {
    Matcher range = RANGE.matcher(text);
    if (range.matches() && !text.isBlank()) {
      int first = range.group(1).isEmpty() ? 1 : Integer.parseInt(range.group(1));
      int last =
          range.group(2) == null
              ? first
              : range.group(3).isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(range.group(3));
      if (first >= 1 && first <= last) {
        return new Range(first - 1, last);
      }
    }
    throw arguments.refuse(
        0, "Write ranges of characters as cut does, from 1: '-5, 7-10, 12, 14-'.");
  }

  private Vector column(Batch lines, int index, Context context) {
    var text = (BytesVector) lines.column(0);
    Type type = own.type(index);
    var cut = new TextBuilder(lines.size());
    Range range = ranges.get(index);
    for (int row = 0; row < lines.size(); row++) {
      String line = text.string(row);
      String value =
          range.from() >= line.length()
              ? null
              : line.substring(range.from(), Math.min(range.to(), line.length())).trim();
      // To Pig, any word but "true" is false.
      cut.add(
          value != null && type.is(Kind.BOOLEAN)
              ? Boolean.valueOf(value).toString()
              : value == null || value.isEmpty() ? null : value);
    }
    BadValues bad = context.badValues(lines, own.label(index));
    Vector parsed =
        ColumnParser.parse(
            cut.build(Type.CHARARRAY),
            type,
            new BadValues() {
              @Override
              public void report(int row, String value, Type wanted) {
                bad.report(row, value, wanted);
              }

              @Override
              public boolean allowsTruncation() {
                return false;
              }
            });
    return !type.is(Kind.DATETIME)
        ? parsed
        : Vectors.compute(
            type,
            parsed.size(),
            row ->
                parsed.get(row) instanceof ZonedDateTime moment
                    ? moment.withZoneSameInstant(ZoneOffset.UTC)
                    : null);
  }
}
