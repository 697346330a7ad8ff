package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateInGroupTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    r = FOREACH g GENERATE group, SUM(t.n) / COUNT(t);                           | Aggregate(t)
    r = FOREACH g GENERATE group, t.n;                                           | GroupGenerate(t)
    r = UNION (FOREACH g GENERATE COUNT(t)), (FOREACH g GENERATE SUM(t.n));      | Union(Aggregate(t), Aggregate(t))
    r = UNION (FOREACH g GENERATE t.k), (FOREACH g GENERATE t.n);                | Union(Foreach(Group(t)), Foreach(Group(t)))
    r = FOREACH (LIMIT g 2) GENERATE COUNT(t);                                   | Foreach(Limit(Group(t)))
    """)
  void groupsAgainOnlyForAggregates(String statement, String shape) {
    assertThat(Flows.shapeAfter(new GenerateInGroup(), "g = GROUP t BY s; " + statement))
        .isEqualTo(shape);
  }
}
