package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeepTopRowsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    r = LIMIT o 3;                                            | Top3(t)
    r = LIMIT o 0;                                            | Top0(t)
    r = LIMIT (LIMIT o 2) 3;                                  | Top2(t)
    r = LIMIT (FOREACH o GENERATE n + 1) 3;                   | Foreach(Top3(t))
    r = LIMIT (FILTER o BY n > 1) 3;                          | Limit(Filter(Order(t)))
    r = LIMIT (FOREACH o GENERATE FLATTEN({n, k})) 3;         | Limit(Foreach(Order(t)))
    r = UNION (LIMIT o 3), o;                                 | Union(Limit(Order(t)), Order(t))
    c = FOREACH (LIMIT u 1) GENERATE k; r = LIMIT o c.k;      | Limit(Order(t))
    """)
  void firesOnlyIfNoOtherRowIsNeeded(String statement, String shape) {
    assertThat(Flows.shapeAfter(new KeepTopRows(), "o = ORDER t BY s DESC; " + statement))
        .isEqualTo(shape);
  }
}
