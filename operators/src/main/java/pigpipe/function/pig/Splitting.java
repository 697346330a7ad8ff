package pigpipe.function.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.TextBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Call;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.PatternArgument;
import pigpipe.function.Pieces;
import pigpipe.function.Replacement;
import pigpipe.text.regex.ByteMatcher;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The functions that take text apart. What they return points into the text's own bytes. */
public final class Splitting {
  public static final Family FAMILY =
      new Family("Splitting and regular expressions", Family.PIG, Splitting.class)
          .add(
              "TOKENIZE(text: chararray, [delimiters: chararray]): bag",
              "The words between spaces, double quotes, commas, parentheses and stars, or between the given characters.",
              "TOKENIZE('to be, or')",
              "{(to),(be),(or)}")
          .add(
              "STRSPLIT(text: chararray, [regex: chararray], [limit: int]): tuple",
              "Splits at each match, or at white space, into at most limit pieces. Empty pieces at the end are dropped unless a limit is given; -1 keeps them all.",
              "STRSPLIT('a,b,,', ',')",
              "(a,b)")
          .add(
              "STRSPLITTOBAG(text: chararray, [regex: chararray], [limit: int]): bag",
              "As STRSPLIT, with a tuple for each piece.",
              "STRSPLITTOBAG('a,b', ',')",
              "{(a),(b)}")
          .add(
              "REPLACE(text: chararray, regex: chararray, replacement: chararray): chararray",
              "Replaces every match. In the replacement, $1 is the first group.",
              "REPLACE('a-b', '(.)-(.)', '$2$1')",
              "ba")
          .add(
              "REGEX_EXTRACT(text: chararray, regex: chararray, group: int): chararray",
              "A group of the first match, or null. DEFINE with 'true' asks for the whole text to match.",
              "REGEX_EXTRACT('id=42', '([0-9]+)', 1)",
              "42")
          .add(
              "REGEX_EXTRACT_ALL(text: chararray, regex: chararray): tuple",
              "All the groups if the whole text matches, or null. DEFINE with 'false' takes the first match anywhere.",
              "REGEX_EXTRACT_ALL('id=42', '(.*)=(.*)')",
              "(id,42)")
          .add(
              "REGEX_SEARCH(text: chararray, regex: chararray): bag",
              "The first group of every match; null if there is no match.",
              "REGEX_SEARCH('a1 b22', '([0-9]+)')",
              "{(1),(22)}");

  private static final String WORD_DELIMITERS = " \",()*";

  private Splitting() {}

  static Expr tokenize(Invocation call) {
    Type type = Type.bag("tuple_of_tokens", Schema.of(new Field("token", Type.CHARARRAY)));
    Object delimiters = call.size() == 1 ? WORD_DELIMITERS : call.constant(1);
    Call tokens =
        delimiters instanceof String known && known.getBytes(UTF_8).length == known.length()
            ? call.computedBy(type, words(known, type))
            : call.strictByRow(
                type, arguments -> words((String) arguments[0], (String) arguments[1]));
    return tokens.named("bag_of_tokenTuples_from_" + call.argument(0).name(call.row()));
  }

  static Expr strSplit(Invocation call) {
    return split(call, Type.of(Kind.TUPLE));
  }

  static Expr strSplitToBag(Invocation call) {
    return split(call, Type.of(Kind.BAG));
  }

  static Expr replace(Invocation call) {
    var pattern = new PatternArgument(call, true);
    boolean fixed = call.constant(1) != null && call.constant(2) != null;
    return call.computedBy(
        Type.CHARARRAY,
        (arguments, context) -> {
          var text = (BytesVector) arguments.column(0);
          var templates = (BytesVector) arguments.column(2);
          var matchers = pattern.matchers(arguments, context);
          var out = new TextBuilder(text.size());
          Replacement replacement = null;
          for (int row = 0; row < text.size(); row++) {
            ByteMatcher matcher = matchers.apply(row);
            if (matcher != null && (replacement == null || !fixed)) {
              replacement =
                  templates.isNull(row) ? null : Replacement.parse(templates.string(row), matcher);
            }
            if (matcher != null && replaceAll(matcher, replacement, text, row, out.bytes())) {
              out.end();
            } else {
              out.addNull();
            }
          }
          return out.build(Type.CHARARRAY);
        });
  }

  static Expr regexExtract(Invocation call) {
    var pattern = new PatternArgument(call, false);
    boolean whole = Boolean.parseBoolean(call.setting(0, "false"));
    return call.computedBy(
        Type.CHARARRAY,
        (arguments, context) -> {
          var groups = (LongVector) arguments.column(2);
          return collect(
                  pattern,
                  arguments,
                  context,
                  (matcher, row, pieces) -> {
                    int group = groups.isNull(row) ? -1 : (int) groups.values()[row];
                    boolean found =
                        group >= 0
                            && group <= matcher.groupCount()
                            && (whole ? matcher.matches() : matcher.find());
                    if (found) {
                      pieces.add(matcher.start(group), matcher.end(group));
                    }
                    return found;
                  })
              .column(0, Rows.range(0, arguments.size()));
        });
  }

  static Expr regexExtractAll(Invocation call) {
    boolean whole = Boolean.parseBoolean(call.setting(0, "true"));
    return pieces(
        call,
        Type.of(Kind.TUPLE),
        (matcher, row, pieces) -> {
          boolean found = whole ? matcher.matches() : matcher.find();
          for (int group = 1; found && group <= matcher.groupCount(); group++) {
            pieces.add(matcher.start(group), matcher.end(group));
          }
          return found;
        });
  }

  static Expr regexSearch(Invocation call) {
    return pieces(
        call,
        Type.bag(Schema.of(new Field("match", Type.CHARARRAY))),
        (matcher, row, pieces) -> {
          int group = Math.min(1, matcher.groupCount());
          while (matcher.find()) {
            pieces.add(matcher.start(group), matcher.end(group));
          }
          return pieces.count() > 0;
        });
  }

  /** Adds one row's pieces; or adds none and returns false, to make the row null. */
  private interface Cutter {
    boolean cut(ByteMatcher matcher, int row, Pieces pieces);
  }

  private static Expr pieces(Invocation call, Type type, Cutter cutter) {
    var pattern = new PatternArgument(call, false);
    return call.computedBy(
        type,
        (arguments, context) -> container(collect(pattern, arguments, context, cutter), type));
  }

  private static Vector container(Pieces pieces, Type type) {
    return type.is(Kind.BAG) ? pieces.toBags(type) : pieces.toTuples(type);
  }

  private static Pieces collect(
      PatternArgument pattern, Batch arguments, Context context, Cutter cutter) {
    var pieces = new Pieces((BytesVector) arguments.column(0));
    var matchers = pattern.matchers(arguments, context);
    for (int row = 0; row < arguments.size(); row++) {
      ByteMatcher matcher = matchers.apply(row);
      if (matcher != null && cutter.cut(matcher, row, pieces)) {
        pieces.endRow();
      } else {
        pieces.addNullRow();
      }
    }
    return pieces;
  }

  private static Expr split(Invocation given, Type type) {
    Invocation call =
        given.size() > 1
            ? given
            : given.withArguments(List.of(given.argument(0), Constant.of("\\s")));
    var pattern = new PatternArgument(call, true);
    return call.computedBy(
        type,
        (arguments, context) -> {
          var text = (BytesVector) arguments.column(0);
          LongVector limits = call.size() > 2 ? (LongVector) arguments.column(2) : null;
          Cutter cutter =
              (matcher, row, pieces) -> {
                boolean known = limits == null || !limits.isNull(row);
                if (known) {
                  splitRow(
                      matcher,
                      text.starts()[row],
                      text.ends()[row],
                      limits == null ? 0 : limits.values()[row],
                      pieces);
                }
                return known;
              };
          return container(collect(pattern, arguments, context, cutter), type);
        });
  }

  /** The rules are those of {@link String#split(String, int)}. */
  public static void splitRow(ByteMatcher matcher, int start, int end, long limit, Pieces pieces) {
    int from = start;
    while ((limit <= 0 || pieces.count() < limit - 1) && matcher.find()) {
      if (matcher.end(0) > start) {
        pieces.add(from, matcher.start(0));
        from = matcher.end(0);
      }
    }
    pieces.add(from, end);
    if (limit == 0 && from > start) {
      pieces.dropEmptyTail();
    }
  }

  /** Like Pig, it objects to an unusable replacement only when there is something to replace. */
  private static boolean replaceAll(
      ByteMatcher matcher,
      @Nullable Replacement replacement,
      BytesVector text,
      int row,
      ByteBuilder out) {
    int from = text.starts()[row];
    while (matcher.find()) {
      if (replacement == null) {
        return false;
      }
      replacement.write(matcher, text.data(), out.add(text.data(), from, matcher.start(0)));
      from = matcher.end(0);
    }
    out.add(text.data(), from, text.ends()[row]);
    return true;
  }

  private static Call.Kernel words(String asciiDelimiters, Type type) {
    byte[] inWord = new byte[256];
    Arrays.fill(inWord, (byte) 1);
    for (byte delimiter : asciiDelimiters.getBytes(UTF_8)) {
      inWord[delimiter] = 0;
    }
    return (arguments, context) -> {
      var text = (BytesVector) arguments.column(0);
      var pieces = new Pieces(text);
      for (int row = 0; row < text.size(); row++) {
        if (text.isNull(row)) {
          pieces.addNullRow();
        } else {
          pieces.addWords(text.starts()[row], text.ends()[row], inWord);
          pieces.endRow();
        }
      }
      return pieces.toBags(type);
    };
  }

  private static Bag words(String text, String delimiters) {
    var words = new ArrayList<Tuple>();
    for (var tokens = new java.util.StringTokenizer(text, delimiters); tokens.hasMoreTokens(); ) {
      words.add(new Tuple(tokens.nextToken()));
    }
    return Bag.of(words);
  }
}
