package pigpipe.toolkit.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.testing.Scripts;

class ExplanationTest {
  private static final Script SCRIPT =
      Scripts.analyse(
          Path.of(""),
          """
    t = LOAD 'in' AS (k:chararray, n:int);
    top = FOREACH (GROUP t ALL) GENERATE MAX(t.n) AS n;
    r = FILTER t BY n == top.n AND k != '"<i>';
    STORE r INTO 'out';
    """);

  @Test
  void textNamesTheRewritesUnlessTheyAreOff() {
    assertThat(new Explanation(SCRIPT, true).text())
        .contains(
            "top: is computed inside its GROUP", "<- t, top (scalar)", "Stage 2, mappers only");
    assertThat(new Explanation(SCRIPT, false).text())
        .contains("Rewrites\n  none")
        .doesNotContain("combine");
  }

  @Test
  void theScriptsTextStaysTextInEachFormat() {
    var plan = new Explanation(SCRIPT, true);
    assertThat(plan.html()).contains("&quot;&lt;i&gt;", "class=\"scalar\"").doesNotContain("<i>");
    assertThat(plan.dot().replaceAll("\"(\\\\.|[^\"\\\\])*+\"", ""))
        .contains("[style=dashed]")
        .doesNotContain("<i>", "\"");
  }
}
