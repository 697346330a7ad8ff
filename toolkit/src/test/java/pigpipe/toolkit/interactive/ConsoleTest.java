package pigpipe.toolkit.interactive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.plan.Step;

/** Presses keys in the line editor, and looks at the steps that come of them. */
class ConsoleTest {
  private static final String UP = "\u001BOA";

  @TempDir private Path home;

  @Test
  void completesWordsAndJoinsLines() throws IOException {
    assertThat(
            type(
                "sales = LOAD 'x'\rAS (shop:chara\t, cost:int);\rb = FOREACH sa\t GENERATE co\t, 'a\\\\b!' AS text;\rdescribe b\r"))
        .containsExactly("b: {cost: int,text: chararray}\n");
  }

  @Test
  void remembersStatementsOfAnEarlierSession() throws IOException {
    type("a = LOAD 'x' AS (k);\r");
    assertThat(type(UP + "\rdescribe a\r")).containsExactly("a: {k: bytearray}\n");
  }

  @Test
  void anErrorKeepsTheOldAliasAndDropsItsOwnSteps() throws IOException {
    assertThat(
            type(
                "a = LOAD 'x' AS (k);\rdescribe a; a = FOREACH a GENERATE n;\rdescribe a\rquit\rdescribe a\r"))
        .containsExactly("a: {k: bytearray}\n");
  }

  private List<String> type(String keys) throws IOException {
    var printed = new ArrayList<String>();
    var session =
        new Session(
            new PigLatin(new Analyser(new Parameters(), Map.of(), warning -> {})),
            script -> script.steps().forEach(step -> printed.add(((Step.Print) step).text())),
            false);
    try (Terminal terminal =
        new DumbTerminal(
            "test",
            "xterm",
            new ByteArrayInputStream(keys.getBytes(UTF_8)),
            OutputStream.nullOutputStream(),
            UTF_8)) {
      terminal.setSize(new Size(100, 30));
      new Console(session, terminal).converse(home.resolve("history"));
    }
    return printed;
  }
}
