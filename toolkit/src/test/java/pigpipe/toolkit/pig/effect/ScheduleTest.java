package pigpipe.toolkit.pig.effect;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.operator.Store;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.source.SourceText;

/** Which STOREs share a data flow. */
class ScheduleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "STORE a INTO 'x'; DESCRIBE a; STORE a INTO 'y';                          | Print [x, y]",
        "STORE a INTO 'x'; DUMP a; STORE a INTO 'y';                              | [x, stdout] [y]",
        "STORE a INTO 'x'; rmf y; STORE a INTO 'y';                               | [x] FileCommand [y]",
        "STORE a INTO 'x'; exec; STORE a INTO 'y';                                | [x] [y]",
        "STORE a INTO 'x'; b = LOAD './x/'; STORE a INTO 'y'; STORE b INTO 'z';   | [x, y] [z]",
        "b = LOAD 'in,x/part*'; STORE a INTO 'x'; STORE b INTO 'y';               | [x] [y]",
        "STORE a INTO 'x/1'; b = LOAD 'x'; STORE b INTO 'y';                      | [x/1] [y]",
        "STORE a INTO 'x/1'; b = LOAD '{w,x}/?'; STORE b INTO 'y';                | [x/1] [y]",
        "STORE a INTO 'x'; b = LOAD 'x2'; c = LOAD 'w/*'; STORE (UNION b, c) INTO 'y'; | [x, y]",
        "STORE a INTO 'in/1'; STORE a INTO 'y';                                   | [in/1, y]",
        "STORE a INTO 'x'; STORE a INTO 'x/1';                                    | [x] [x/1]",
        "STORE a INTO 'x'; s = LOAD 'x' AS (n); STORE (FOREACH a GENERATE s.n) INTO 'y'; | [x] [y]",
        "cd d; STORE a INTO '../x'; STORE a INTO 'y'; STORE a INTO '/z';          | [x, d/y, /z]"
      })
  void cutsAFlowOnlyWhereSomethingCouldTell(String statements, String steps) {
    assertThat(steps(statements)).isEqualTo(steps);
  }

  @Test
  void refusesTwoStoresIntoOneFolder() {
    assertThatThrownBy(() -> steps("STORE a INTO 'x'; STORE a INTO './x/';"))
        .hasMessageContaining("already stores into ./x/");
  }

  private static String steps(String statements) {
    var analyser = new Analyser(new Parameters(), Map.of(), warning -> {});
    analyser.read(SourceText.of("script", "a = LOAD 'in'; " + statements));
    return analyser.take("script").steps().stream()
        .map(ScheduleTest::describe)
        .collect(Collectors.joining(" "));
  }

  private static String describe(Step step) {
    return step instanceof Step.Flow flow
        ? flow.sinks().stream()
            .map(sink -> requireNonNullElse(((Store) sink.operator()).target().folder(), "stdout"))
            .toList()
            .toString()
        : step.getClass().getSimpleName();
  }
}
