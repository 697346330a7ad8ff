package pigpipe.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pigpipe.syntax.Samples.PIG;
import static pigpipe.syntax.Samples.ROW;
import static pigpipe.syntax.Samples.ROWS;
import static pigpipe.syntax.Samples.generate;
import static pigpipe.syntax.Samples.projection;
import static pigpipe.syntax.Samples.span;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Printer;

class ResolverTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    id + big * 2                  | (long) id + big * 2L
    u > 100                       | (int) u > 100
    u + u                         | (double) u + (double) u
    -(1 + f)                      | -(1.0F + f)
    (-1) * d                      | -1.0 * d
    $8 + b::k                     | a::k + b::k
    notes#'y' == 'z'              | (chararray) notes#'y' == 'z'
    u IN (1, 'a', 2, id)          | (int) u == id OR (int) u IN (1, 2) OR (chararray) u == 'a'
    CASE id WHEN 1 THEN 2 END     | (id == 1 ? 2 : (int) null)
    id AS n:long                  | (long) id AS n
    {x = id + 1; GENERATE x * x;} | (id + 1) * (id + 1)
    (FILTER items BY n > big + 1) | (FILTER items BY (long) n > OUTER(big + 1L))
    """)
  void writesEveryCastOut(String text, String printed) {
    assertThat(projection(PIG, text).print(new Printer(ROW))).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    u > 100, u * 2                           | (false,200) (false,14) (,)
    s MATCHES 'a.*', s MATCHES '.*n'         | (true,false) (false,true) (,)
    s MATCHES '.*d.*', s MATCHES '[b-d]e.'   | (true,false) (false,true) (,)
    s MATCHES 'ad', 'ben' MATCHES s          | (false,false) (false,true) (,)
    big IN (10, 11), s IN ('x', 'ben', null) | (true,) (false,true) (,)
    `Unit Price` IN (0.1BD, 5BD)             | (true) (false) ()
    who.(age, name), big / total.n           | ((34,ada),5) ((,ben),-3) ((,),)
    id, FLATTEN(items.n) AS n:double         | (1,2.0) (1,1.0) (1,5.0) (3,)
    FLATTEN(u) AS n:int                      | (100) (7) ()
    (LIMIT (ORDER items BY n DESC) 2).n      | ({(5),(2)}) ({}) ({})
    (DISTINCT items.sku), SUM(items.n)       | ({(jam),(tea)},8) ({},) ({},)
    {m = MAX(items.n); f = FILTER items BY n == m; GENERATE f.id;} | ({(9)}) ({}) ({})
    """)
  void evaluates(String text, String rows) {
    assertThat(generate(projection(PIG, text), ROWS)).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    id + bgi            | test:1:6: there is no column bgi    | Did you mean big?
    k                   | more than one column is called k    | Write a::k or b::k.
    sku                 | there is no column sku              | write items.sku
    a.k                 | there is no column a                | write a::k
    id / total          | total is a relation                 | total.n
    $14                 | there is no column $14              | counted from $0
    s + 'x'             | + takes numbers, not a chararray    | CONCAT
    s > 1               | cannot be compared with an int      | Cast one side
    (ok ? 1 : 'x')      | are an int and a chararray          | Cast one of them
    (datetime) s        | cannot be cast to datetime          | ToDate
    s MATCHES '*a'      | test:1:11: '*a' is not a regular    | Write .* for any text
    1 + FLATTEN(items)  | FLATTEN can only be a whole item    | next
    who AS (a, b)       | gives 1 field, but AS names 2       | FLATTEN
    SUMM(items.n)       | test:1:1: there is no function SUMM | Did you mean SUM?
    d..id               | this range ends before it starts    | earlier column first
    """)
  void saysWhatIsWrongAndWhatToDo(String text, String what, String hint) {
    assertThatThrownBy(() -> projection(PIG, text))
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.describe()).contains(what, hint, "^"));
  }

  @Test
  void warnsOfAScalarWhereAJoinedColumnWasMeant() {
    var warnings = new ArrayList<Failure>();
    Scope scope =
        PIG.withRelations(Map.of("a", Resolver.schema(span("k:int, other:int"))))
            .withWarnings(warnings::add);
    projection(scope, "a.other");
    assertThat(warnings).isEmpty();
    projection(scope, "a.k");
    assertThat(warnings)
        .singleElement()
        .satisfies(warning -> assertThat(warning.describe()).contains("write a::k"));
  }

  @Test
  void takesTenThousandValuesInAList() {
    String values =
        IntStream.range(0, 10_000).mapToObj(i -> "" + 2 * i).collect(Collectors.joining(", "));
    assertThat(generate(projection(PIG, "id IN (" + values + ")"), ROWS))
        .isEqualTo("(false) (true) (false)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    (id, s)        | 2
    id, f..s       | 4
    TOTUPLE(id, s) | 1
    (id + 1) * 2   | 1
    (1, 'a')       | 2
    ((1, 'a'))     | 1
    *              | 14
    """)
  void countsKeysAlikeWhenTheyArePrinted(String text, int count) {
    var resolver = new Resolver(PIG);
    List<Expr> keys = resolver.keys(span(text));
    assertThat(keys).hasSize(count);
    assertThat(Exprs.types(resolver.keys(span(new Printer(ROW).keys(keys)))))
        .isEqualTo(Exprs.types(keys));
  }
}
