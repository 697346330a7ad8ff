package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AggregateBeforeFilterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    COUNT(t) > 1  | group, SUM(t.n), COUNT(t) | Foreach(Filter(Aggregate(t)))
    SUM(t.n) != 0 | 100 % SUM(t.n)            | Foreach(Filter(Aggregate(t)))
    COUNT(t) > 1  | group, t.n                | Foreach(Filter(Group(t)))
    t IS NOT NULL | COUNT(t)                  | Foreach(Filter(Group(t)))
    group == 'a'  | COUNT((DISTINCT t.n))     | Foreach(Filter(Group(t)))
    """)
  void firesOnlyIfNoBagIsNeeded(String condition, String items, String shape) {
    String script =
        "r = FOREACH (FILTER (GROUP t BY s) BY " + condition + ") GENERATE " + items + ";";
    assertThat(Flows.shapeAfter(new AggregateBeforeFilter(), script)).isEqualTo(shape);
  }
}
