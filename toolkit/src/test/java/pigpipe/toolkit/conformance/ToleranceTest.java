package pigpipe.toolkit.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The comparison must forgive what a case allows, and nothing more. */
class ToleranceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''           | a;b                | b;a                | true
          ordered      | a;b                | b;a                | false
          ''           | a;a;b              | a;b;b              | false
          ''           | (1,{(a),(b)})      | (1,{(b),(a)})      | true
          ordered-bags | (1,{(a),(b)})      | (1,{(b),(a)})      | false
          ordered-bags | ([a#1,b#2])        | ([b#2,a#1])        | true
          ''           | (a,b)              | (b,a)              | false
          ''           | {a,b               | {b,a               | false
          ''           | r: {a: int,b: int} | r: {b: int,a: int} | false
          ''           | 0.30000000000004   | 0.3                | false
          approximate  | 0.30000000000004   | 0.3                | true
          approximate  | 0.3000000004       | 0.3                | false
          approximate  | 3.0                | 3                  | false
          approximate  | -0.0               | 0.0                | false
          """)
  void comparesRows(String check, String left, String right, boolean same) {
    Tolerance tolerance = new Tolerance(List.of(check));

    List<String> first = tolerance.canonical(List.of(left.split(";")));
    List<String> second = tolerance.canonical(List.of(right.split(";")));

    assertThat(first.equals(second)).isEqualTo(same);
  }
}
