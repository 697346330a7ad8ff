package pigpipe.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pigpipe.syntax.Samples.generate;
import static pigpipe.syntax.Samples.projection;
import static pigpipe.syntax.Samples.rows;
import static pigpipe.syntax.Samples.span;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.expr.Column;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

class ByHandTest {
  private static final Schema SALES = Resolver.schema(span("Shop, cost, n, `group`"));
  private static final Batch ROWS = rows(SALES, "a|100.5|2|x", "a|9|10|y");
  private static final Schema GROUPED =
      Schema.of(new Field("group", Type.BYTEARRAY), new Field("rows", Type.bag(SALES)));
  private static final Scope GROUP =
      Scope.of(GROUPED, Dialect.HAND).grouped(List.of(List.of(Column.of(SALES, 0))));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    $1 > 100, cost + 1     | (true,101.5) (false,10)
    cost * 0.1, cost / n   | (10.05,50.25) (0.9,0.9)
    cost > n, shop < $3    | (true,true) (false,true)
    COST IN (9.0, 100)     | (false) (true)
    totuple(SHOP), n % 3   | ((a),2) ((a),1)
    """)
  void untypedNumbersAreExactAndLetterCaseIsForgiven(String text, String expected) {
    assertThat(generate(projection(Scope.of(SALES, Dialect.HAND), text), ROWS)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    group, shop, $0                  | (a,a,a)
    sum(cost), MAX($2), COUNT(*)     | (109.5,10,2)
    COUNT(shop), SUM(rows.n), n      | (2,12,{(2),(10)})
    SUM(cost * n), `group`           | (291.0,{(x),(y)})
    COUNT(DISTINCT shop), $0..$1     | (1,a,{(100.5),(9)})
    {dear = FILTER rows BY cost > 100; GENERATE SUM(dear.n), COUNT(dear);} | (2,1)
    """)
  void aGroupsColumnsCanBeNamedDirectly(String text, String expected) {
    Batch group =
        Batch.ofRows(
            GROUPED, List.of(new Tuple(Bytes.of("a"), Bag.of(List.of(ROWS.row(0), ROWS.row(1))))));
    assertThat(generate(projection(GROUP, text), group)).isEqualTo(expected);
  }

  @Test
  void twoUntypedFieldsAreComparedAsNumbersOnlyIfBothAre() {
    Batch pairs =
        rows(SALES, "9|10", "-1e1|-2", "2031-10-01|2031-9-01", "9|10x", "1.10.0|1.9.0", "|1");
    assertThat(generate(projection(Scope.of(SALES, Dialect.HAND), "$0 < $1"), pairs))
        .isEqualTo("(true) (true) (true) (false) (true) ()");
  }

  @Test
  void aHeaderSaysHowAColumnWasComputed() {
    assertThat(projection(GROUP, "shop, SUM(cost), COUNT(*) AS n").schema().fields())
        .extracting(Field::name)
        .containsExactly("Shop", "SUM(cost)", "n");
  }

  @Test
  void pigsRulesHaveNoneOfThis() {
    Scope pig = Scope.of(GROUPED, Dialect.PIG).grouped(List.of(List.of(Column.of(SALES, 0))));
    assertThatThrownBy(() -> projection(pig, "SUM(cost)")).hasMessage("there is no column cost");
    assertThatThrownBy(() -> projection(pig, "sum(rows.cost)"))
        .hasMessage("there is no function sum");
  }
}
