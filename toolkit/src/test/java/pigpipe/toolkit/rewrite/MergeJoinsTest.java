package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeJoinsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    t BY k, u BY k                    | j BY t::k, v BY k      | Join(t, u, v)
    t BY k, u BY k                    | v BY n, j BY u::k      | Join(v, t, u)
    t BY k, u BY k                    | j BY t::n, v BY k      | Join(Join(t, u), v)
    t BY (k, s), u BY (k, s)          | j BY t::k, v BY k      | Join(Join(t, u), v)
    t BY k LEFT, u BY k               | j BY t::k, v BY k      | Join(Join(t, u), v)
    t BY k, u BY k                    | j BY t::k LEFT, v BY k | Join(Join(t, u), v)
    t BY k, u BY k                    | j BY t::k, v BY x      | Join(Join(t, u), v)
    t BY k, u BY k USING 'replicated' | j BY t::k, v BY k      | Join(Join(t, u), v)
    """)
  void mergesOnlyInnerJoinsOnOneKey(String first, String second, String shape) {
    assertThat(
            Flows.shapeAfter(new MergeJoins(), "j = JOIN " + first + "; r = JOIN " + second + ";"))
        .isEqualTo(shape);
  }
}
