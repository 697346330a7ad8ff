package pigpipe.syntax;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes random expressions over {@link Samples#ROW}, nearly all of them well typed. */
final class RandomText {
  private static final Map<Character, List<String>> LEAVES =
      Map.of(
          'N',
              List.of(
                  "id",
                  "big",
                  "f",
                  "d",
                  "u",
                  "`Unit Price`",
                  "a::k",
                  "$9",
                  "who.age",
                  "tags#'x'",
                  "notes#'y'",
                  "total.n",
                  "0",
                  "-3",
                  "7L",
                  "1.5f",
                  "-0.0",
                  "1e21",
                  "2.50BD",
                  "9BI",
                  "null",
                  "(double) 'NaN'",
                  "-2147483648"),
          'S', List.of("s", "u", "who.name", "'it\\'s'", "'\\t\\\\\\u0001é'", "''", "'-- /* ;'"),
          'C', List.of("ok", "true", "(boolean) id"),
          'T', List.of("who", "('x', 1)", "who.(name, age)", "('y', null)"),
          'B', List.of("items", "{('x', -1, 2)}"),
          'I', List.of("n", "id", "$1", "big", "SUM(items.n)", "3"),
          'X',
              List.of(
                  "['k'#(1, {(-2)}), 'j'#null]",
                  "{(1), ('a', 2L)}",
                  "{}",
                  "()",
                  "id..d",
                  "tags",
                  "FLATTEN(tags)",
                  "FLATTEN(notes)",
                  "FLATTEN(notes) AS (p, q:int)",
                  "FLATTEN(u) AS v:int"));

  /** In a form, a percent sign and a letter stand for an expression of that sort. */
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'N',
              List.of(
                  "%N + %N",
                  "%N - %N",
                  "%N * %N",
                  "%N / %N",
                  "(%N - %N)",
                  "- %N",
                  "(long) (%N + 1) % 7",
                  "(int) %N",
                  "(%C ? %N : %N)",
                  "(CASE %N WHEN %N THEN %N WHEN 1 THEN %N END)",
                  "COUNT(%B)",
                  "MAX(%B.n)",
                  "(float) %S"),
          'S',
              List.of(
                  "(chararray) %N", "(%C ? %S : %S)", "%T.$0", "CASE WHEN %C THEN %S ELSE %S END"),
          'C',
              List.of(
                  "%N < %N",
                  "%S == %S",
                  "%C AND %C",
                  "%C OR %C",
                  "(%C OR %C)",
                  "NOT %C",
                  "%N IS NULL",
                  "%B IS NOT NULL",
                  "%N IN (1, 2, %N)",
                  "%S MATCHES 'a.*'",
                  "%T != %T",
                  "(ok OR %C) == false"),
          'T', List.of("(%C ? %T : %T)", "TOTUPLE(s, %N)"),
          'B',
              List.of(
                  "(FILTER items BY %I > %I)",
                  "(ORDER %B BY $1 DESC, $0)",
                  "(DISTINCT %B)",
                  "(LIMIT %B id + 1)",
                  "(%C ? items : %B)",
                  "(FOREACH items GENERATE sku, %I AS n, 1)"),
          'I', List.of("%I + %I", "(%I * %I)", "COUNT((FILTER items BY n > big))"),
          'X',
              List.of(
                  "%N",
                  "%S",
                  "%C",
                  "%T",
                  "%B",
                  "%N AS x:double",
                  "%S AS `a b`",
                  "%N AS null",
                  "FLATTEN(%T)",
                  "FLATTEN(%B)",
                  "FLATTEN(%B.($1, $0))",
                  "FLATTEN(%T) AS (p, q:long)",
                  "%T AS t:(p, q)",
                  "%B AS b:{(p, q:double, r)}",
                  "FLATTEN(pairs)",
                  "pairs.right::n"));

  private final Random random;

  RandomText(long seed) {
    this.random = new Random(seed);
  }

  String block() {
    return fill(
        "{left = DISTINCT %B; right = FILTER items BY n > 1; pairs = CROSS left, right; GENERATE %X, %X;}",
        4);
  }

  String sortKeys() {
    return fill("%N DESC, %S, id..f DESC", 3);
  }

  private String fill(String form, int depth) {
    return Pattern.compile("%([A-Z])")
        .matcher(form)
        .replaceAll(slot -> Matcher.quoteReplacement(any(slot.group(1).charAt(0), depth - 1)));
  }

  private String any(char sort, int depth) {
    List<String> choices = (depth == 0 || random.nextInt(4) == 0 ? LEAVES : FORMS).get(sort);
    return fill(choices.get(random.nextInt(choices.size())), depth);
  }
}
