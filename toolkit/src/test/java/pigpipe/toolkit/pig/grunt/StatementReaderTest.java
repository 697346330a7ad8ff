package pigpipe.toolkit.pig.grunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pigpipe.toolkit.source.SourceText;

class StatementReaderTest {
  @Test
  void aCommandEndsWithItsLineOrASemicolon() {
    assertThat(read("rmf a/* b -- gone\nDUMP x; \\de y;; set k 'a; b'\nsh a--b"))
        .containsExactly("rmf[a/*, b]", "dump[x]", "describe[y]", "set[k, a; b]", "sh[a--b]");
  }

  @Test
  void anAliasMayHaveACommandsName() {
    assertThat(read("set = LOAD\n'a;b'; run, ls = m();"))
        .containsExactly("set = LOAD\n'a;b';", "run, ls = m();");
  }

  @Test
  void aBlockNeedsNoSemicolon() {
    assertThat(read("b = FOREACH a { x = {(1)}; GENERATE x; }\nDUMP b"))
        .containsExactly("b = FOREACH a { x = {(1)}; GENERATE x; }", "dump[b]");
  }

  @Test
  void bracesOfBagsAndInlineBlocksEndNothing() {
    List<String> statements =
        List.of(
            "b = FOREACH a GENERATE {(1)} AS x:{(y)}, 2;",
            "c = LIMIT (FOREACH a { GENERATE x; }) 3;",
            "d = FOREACH a { GENERATE x; } PARALLEL 2;");
    assertThat(read(String.join("\n", statements))).isEqualTo(statements);
  }

  @Test
  void readsAMacrosHeadingAroundComments() {
    assertThat(read("define m (a, -- first {\n b) RETURNS c, d {} define n() returns VOID { x; };"))
        .containsExactly("m[a, b][c, d]", "n[][] x; ");
  }

  @Test
  void stopsAtQuit() {
    assertThat(read("quit\ndefine broken(")).containsExactly("quit[]");
  }

  private static List<String> read(String text) {
    return StatementReader.read(SourceText.of("s", text)).stream()
        .map(StatementReaderTest::show)
        .toList();
  }

  private static String show(Statement statement) {
    if (statement instanceof Statement.Command command) {
      return command.verb().toString() + command.arguments();
    }
    if (statement instanceof Macro macro) {
      return macro.name() + macro.inputs() + macro.outputs() + macro.body().text();
    }
    return ((Statement.Latin) statement).source().text();
  }
}
