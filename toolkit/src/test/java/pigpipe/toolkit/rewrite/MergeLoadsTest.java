package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class MergeLoadsTest {
  private static final String AGAIN = "w = " + Flows.load("t");

  @Test
  void equalLoadsShareAScan() {
    assertThat(merged(AGAIN + "r = UNION t, w;")).isEqualTo("Union(t, t)");
  }

  @Test
  void anotherSchemaOrFormatIsAnotherLoad() {
    assertThat(merged(AGAIN.replace("s:", "z:") + "r = UNION t, w;")).isEqualTo("Union(t, w)");
    assertThat(merged(AGAIN.replace(" AS ", " USING PigStorage(',') AS ") + "r = UNION t, w;"))
        .isEqualTo("Union(t, w)");
  }

  @Test
  void aSelfJoinReadsTwice() {
    assertThat(merged(AGAIN + "r = JOIN t BY k, w BY n;")).isEqualTo("Join(t, w)");
  }

  private static String merged(String statements) {
    return Flows.shape(MergeLoads.apply(Flows.of(statements), new ArrayList<>()));
  }
}
