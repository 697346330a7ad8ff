package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.graph.Node;

class DropUnusedColumnsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    i = JOIN t BY k, u BY k;                   | t::s, u::x              | [i: does not carry n, x, i: does not carry s, n]
    i = ORDER t BY n;                          | s                       | [i: does not carry k, x]
    o = ORDER t BY k; i = LIMIT o 3;           | n                       | [o: does not carry x]
    i = FOREACH t GENERATE n + 1 AS m, s;      | s                       | [i: does not compute m]
    i = GROUP t BY n;                          | COUNT((DISTINCT t.s))   | [r: does not carry k, x]
    i = GROUP t BY n;                          | COUNT(t), t.x           | [r: does not carry s]
    i = GROUP t BY k;                          | (LIMIT t 1).n, t.k      | [r: does not carry x]
    i = GROUP t BY n;                          | COUNT((DISTINCT t))     | []
    i = RANK t BY n DESC;                      | $0, s                   | [i: does not carry k, x]
    o = ORDER t BY k; i = RANK o;              | $0, s                   | [o: does not carry n, x]
    i = DISTINCT t;                            | s                       | []
    i = FOREACH t GENERATE s, FLATTEN({n, k}); | s                       | []
    """)
  void dropsOnlyWhatCannotChangeTheRows(String input, String items, String changes) {
    List<Node> flow = Flows.of(input + " r = FOREACH i GENERATE " + items + ";");
    var log = new ArrayList<String>();
    List<Node> narrowed =
        DropUnusedColumns.apply(new GenerateInGroup().applyTo(flow, new ArrayList<>()), log);
    assertThat(log).hasToString(changes);
    assertThat(Flows.rows(narrowed)).isEqualTo(Flows.rows(flow));
  }

  @Test
  void narrowsWhatAJoinHandsToAnAggregate() {
    List<Node> flow =
        Flows.of("j = JOIN t BY k, u BY k; r = FOREACH (GROUP j BY u::s) GENERATE SUM(j.t::n);");
    List<Node> rewritten = Rewrites.apply(flow);
    assertThat(rewritten.get(0).inputs().get(0).inputSchemas())
        .singleElement()
        .hasToString("t::n:int, u::s:chararray");
    assertThat(Flows.rows(rewritten)).isEqualTo(Flows.rows(flow));
  }
}
