package pigpipe.format.hive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Bytes;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.data.TextBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.format.Syntax;
import pigpipe.hive.Base;
import pigpipe.hive.Conversions;
import pigpipe.hive.HiveText;
import pigpipe.hive.HiveType;
import pigpipe.hive.TextColumns;
import pigpipe.text.ColumnPrinter;
import pigpipe.text.Fields;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** ROW FORMAT DELIMITED. Each level of nesting has a separator of its own. */
final class DelimitedSerDe implements SerDe {
  /** The control characters that Hive uses below the third level. */
  private static final String DEEPER =
      "\4\5\6\7\10\13\16\17\20\21\22\23\24\25\26\27\30\31\32\34\35\36\37";

  private final HiveType columns;
  private final Schema schema;
  private final String separators;
  private final @Nullable String longDelimiter;
  private final byte delimiter;
  private final String nullText;
  private final byte[] nullBytes;
  private final int escape;
  private final boolean escapesLineEnds;
  private final boolean lastTakesRest;
  private final boolean likeJson;

  DelimitedSerDe(String name, HiveType columns, Options options) {
    this.columns = columns;
    schema = columns.row();
    likeJson = name.equals(HiveTable.RESULT) || name.equals(HiveTable.PROGRAM);
    delimiter =
        options.delimiter(
            "field.delim", options.delimiter("serialization.format", likeJson ? '\t' : 1));
    longDelimiter = name.endsWith("MultiDelimitSerDe") ? options.text("field.delim", "\1") : null;
    byte items = options.delimiter("collection.delim", options.delimiter("colelction.delim", 2));
    separators =
        new String(new byte[] {delimiter, items, options.delimiter("mapkey.delim", 3)}, ISO_8859_1)
            + DEEPER;
    nullText =
        options.text("serialization.null.format", name.equals(HiveTable.RESULT) ? "NULL" : "\\N");
    nullBytes = nullText.getBytes(UTF_8);
    escape = options.has("escape.delim") ? options.delimiter("escape.delim", '\\') & 0xFF : -1;
    escapesLineEnds = options.flag("serialization.escape.crlf");
    lastTakesRest = options.flag("serialization.last.column.takes.rest");
  }

  @Override
  public Syntax syntax() {
    return cutsLinesItself() ? Syntax.LINES : new Syntax(delimiter, true, null);
  }

  @Override
  public Batch read(Fields fields, Context context) {
    if (cutsLinesItself()) {
      var lines = (BytesVector) fields.column(0);
      return BoxedRows.read(fields, schema, row -> struct(bytewise(lines, row), columns, 0));
    }
    return fields.derive(
        schema,
        (some, i) -> {
          BytesVector text = withNulls((BytesVector) some.column(i));
          HiveType type = columns.member(i);
          return type.base().isContainer()
              ? Vectors.compute(
                  type.engine(),
                  text.size(),
                  row -> text.isNull(row) ? null : value(bytewise(text, row), type, 1))
              : TextColumns.fields(text, type, context.badValues(some, schema.label(i)));
        });
  }

  @Override
  public void write(Batch rows, ByteBuilder out) {
    Batch fields = rows.derive(schema, (some, i) -> print(some.column(i), columns.member(i)));
    if (longDelimiter == null) {
      Lines.write(fields, delimiter & 0xFF, '\n', out);
      return;
    }
    var parts = new ArrayList<Vector>();
    for (Vector field : fields.columns()) {
      parts.add(field);
      parts.add(BytesVector.repeat(Type.BYTEARRAY, longDelimiter.getBytes(UTF_8), rows.size()));
    }
    Lines.write(Batch.of(rows.size(), parts.subList(0, parts.size() - 1)), Lines.NONE, '\n', out);
  }

  private boolean cutsLinesItself() {
    return escape >= 0 || lastTakesRest || longDelimiter != null;
  }

  /** Separators are bytes, so text is cut as one character for each byte and decoded afterwards. */
  private static String bytewise(BytesVector text, int row) {
    return new String(text.data(), text.starts()[row], text.length(row), ISO_8859_1);
  }

  private static String bytewise(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private BytesVector withNulls(BytesVector text) {
    if (!(nullBytes.length == 0 ? text.anyEmpty() : text.anyStartsWith(nullBytes[0]))) {
      return text;
    }
    byte[] data = text.data();
    int[] starts = text.starts();
    int[] ends = text.ends();
    boolean[] nulls = null;
    for (int row = 0; row < starts.length; row++) {
      if (ends[row] - starts[row] == nullBytes.length
          && Arrays.equals(data, starts[row], ends[row], nullBytes, 0, nullBytes.length)) {
        if (nulls == null) {
          nulls = new boolean[starts.length];
          ends = ends.clone();
        }
        nulls[row] = true;
        ends[row] = starts[row];
      }
    }
    return nulls == null
        ? text
        : new BytesVector(text.type(), data, starts, ends, Rows.either(nulls, text.nulls()));
  }

  private @Nullable Object value(String text, HiveType type, int level) {
    if (text.equals(bytewise(nullText))) {
      return null;
    }
    if (type.is(Base.STRUCT)) {
      return struct(text, type, level);
    }
    if (!type.base().isContainer()) {
      return Conversions.fromField(new String(unescape(text).getBytes(ISO_8859_1), UTF_8), type);
    }
    var members = new ArrayList<Tuple>();
    var keys = new HashSet<Object>();
    for (String item : text.isEmpty() ? List.<String>of() : split(text, level, Integer.MAX_VALUE)) {
      if (type.is(Base.ARRAY)) {
        members.add(new Tuple(value(item, type.member(0), level + 1)));
        continue;
      }
      List<String> entry = split(item, level + 1, 2);
      Object key = value(entry.get(0), type.member(0), level + 2);
      if (key != null && keys.add(key)) {
        members.add(
            new Tuple(
                key, entry.size() < 2 ? null : value(entry.get(1), type.member(1), level + 2)));
      }
    }
    return Bag.of(members);
  }

  private Tuple struct(String text, HiveType type, int level) {
    @Nullable Object[] fields = new Object[type.members().size()];
    List<String> parts = split(text, level, lastTakesRest ? fields.length : Integer.MAX_VALUE);
    for (int i = 0; i < Math.min(fields.length, parts.size()); i++) {
      fields[i] = value(parts.get(i), type.member(i), level + 1);
    }
    return new Tuple(fields);
  }

  private List<String> split(String text, int level, int most) {
    String separator =
        level == 0 && longDelimiter != null ? bytewise(longDelimiter) : separator(level);
    var parts = new ArrayList<String>();
    int start = 0;
    for (int at = 0; at < text.length() && parts.size() < most - 1; at++) {
      if (text.startsWith(separator, at)) {
        parts.add(text.substring(start, at));
        start = at + separator.length();
        at = start - 1;
      } else if (text.charAt(at) == escape) {
        at++;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  private String separator(int level) {
    if (level >= separators.length()) {
      throw Failure.run("a delimited table cannot nest values this deeply")
          .hint("Store it AS JSONFILE.");
    }
    return separators.substring(level, level + 1);
  }

  private String unescape(String text) {
    var plain = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      boolean escaped = text.charAt(at) == escape && at + 1 < text.length();
      char c = text.charAt(escaped ? ++at : at);
      plain.append(escaped && c == 'n' ? '\n' : escaped && c == 'r' ? '\r' : c);
    }
    return plain.toString();
  }

  private BytesVector print(Vector column, HiveType type) {
    if (escape < 0 && HiveText.printsAsEngine(type)) {
      BytesVector text = ColumnPrinter.print(column);
      return text.nulls() == null ? text : text.withNullsAs(nullBytes);
    }
    var text = new TextBuilder(column.size());
    for (int row = 0; row < column.size(); row++) {
      text.bytes().add(print(column.get(row), type, 1).getBytes(ISO_8859_1));
      text.end();
    }
    return text.build(Type.BYTEARRAY);
  }

  private String print(@Nullable Object value, HiveType type, int level) {
    if (value == null) {
      return bytewise(nullText);
    }
    if (value instanceof Bytes bytes) {
      return likeJson
          ? new String(bytes.data(), ISO_8859_1)
          : Base64.getEncoder().withoutPadding().encodeToString(bytes.data());
    }
    if (likeJson || !type.base().isContainer()) {
      return escape(bytewise(HiveText.plain(value, type)));
    }
    var text = new StringJoiner(separator(level));
    if (value instanceof Tuple struct) {
      for (int i = 0; i < type.members().size(); i++) {
        text.add(print(struct.get(i), type.member(i), level + 1));
      }
      return text.toString();
    }
    for (Tuple member : (Bag) value) {
      text.add(
          type.is(Base.ARRAY)
              ? print(member.get(0), type.member(0), level + 1)
              : print(member.get(0), type.member(0), level + 2)
                  + separator(level + 1)
                  + print(member.get(1), type.member(1), level + 2));
    }
    return text.toString();
  }

  private String escape(String text) {
    if (escape < 0) {
      return text;
    }
    var escaped = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean endsLine = escapesLineEnds && (c == '\n' || c == '\r');
      if (endsLine || c == escape || separators.indexOf(c) >= 0) {
        escaped.append((char) escape);
      }
      escaped.append(!endsLine ? c : c == '\n' ? 'n' : 'r');
    }
    return escaped.toString();
  }
}
