package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterEarlyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    JOIN t BY k, u BY k             | t::n > 1 AND u::s == 'a'   | Join(Filter(t), Filter(u))
    JOIN t BY k, u BY k             | t::n > u::n AND u::n > 1   | Filter(Join(t, Filter(u)))
    JOIN t BY k LEFT, u BY k        | t::n > 1                   | Join(Filter(t), u)
    ORDER (DISTINCT t) BY s         | n > 1                      | Order(Distinct(Filter(t)))
    UNION t, u                      | n > 1                      | Union(Filter(t), Filter(u))
    FOREACH t GENERATE x * 2, n     | n > 1                      | Foreach(Filter(t))
    COGROUP t BY (s, k), u BY (s, k)| group.k > 1                | Group(Filter(t), Filter(u))
    FILTER (ORDER t BY s) BY n != 0 | 6 % n == 0                 | Order(Filter(t))
    """)
  void moves(String input, String condition, String shape) {
    assertThat(filter(input, condition)).isEqualTo(shape);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    JOIN t BY k LEFT, u BY k             | u::n IS NULL               | Filter(Join(t, u))
    JOIN t BY k FULL, u BY k             | t::n > 1                   | Filter(Join(t, u))
    JOIN t BY k, u BY k                  | 6 % t::n == 0              | Filter(Join(t, u))
    LIMIT t 3                            | n > 1                      | Filter(Limit(t))
    RANK t BY s                          | n > 1                      | Filter(Rank(t))
    FOREACH t GENERATE n + 1 AS m, n     | m > 1 AND 6 % n == 0       | Filter(Foreach(t))
    GROUP t BY k                         | COUNT(t) > group           | Filter(Group(t))
    JOIN t BY k, u BY k                  | t::x > RANDOM()            | Filter(Join(t, u))
    FOREACH t GENERATE n, RANDOM()       | n > 1                      | Filter(Foreach(t))
    """)
  void stays(String input, String condition, String shape) {
    assertThat(filter(input, condition)).isEqualTo(shape);
  }

  @Test
  void staysAfterALoad() {
    assertThat(Flows.shapeAfter(new FilterEarly(), "r = FILTER t BY n > 1;"))
        .isEqualTo("Filter(t)");
  }

  @Test
  void staysAfterRowsThatOthersNeed() {
    assertThat(
            Flows.shapeAfter(
                new FilterEarly(), "o = ORDER t BY s; r = UNION (FILTER o BY n > 1), o;"))
        .isEqualTo("Union(Filter(Order(t)), Order(t))");
  }

  private static String filter(String input, String condition) {
    return Flows.shapeAfter(
        new FilterEarly(), "i = " + input + "; r = FILTER i BY " + condition + ";");
  }
}
