package pigpipe.toolkit.pig.grunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.error.Failure;
import pigpipe.toolkit.source.SourceText;

class PreprocessorTest {
  private final Parameters parameters = new Parameters();

  @Test
  void substitutesInStringsButNotInComments() {
    assertThat(text("%declare A 1\n$A '$A' ${A}x $0 '\\$A' -- $B\n/* $C */"))
        .isEqualTo("1 '1' 1x $0 '$A' -- $B\n/* $C */");
  }

  @Test
  void commentMarksInStringsAndPathsHideNothing() {
    assertThat(text("%declare A 1\n'--$A' '/*' $A\nrmf a/*/$A/*/b--$A"))
        .isEqualTo("'--1' '/*' 1\nrmf a/*/1/*/b--1");
  }

  @Test
  void declareOverridesArgumentsAndDefaultDoesNot() {
    parameters.load(List.of(), List.of("A=given", "B=given"));
    assertThat(text("%DEFAULT A x\n%declare B y\n%default C \"z $A\"\n$A $B $C"))
        .isEqualTo("given y z given");
  }

  @Test
  void aValueKeepsItsBackslashesExceptBeforeItsQuote() {
    assertThat(text("%declare A '\\\\t'\n%declare B '\\u0001'\n%declare C 'x\\'y'\n$A $B $C"))
        .isEqualTo("\\\\t \\u0001 x'y");
  }

  @Test
  void backticksGiveTheOutputOfACommand() {
    assertThat(text("%declare A 2\n%declare B `echo $A 'x y' | tr x z`\n$B")).isEqualTo("2 z y");
  }

  @Test
  void aDefaultThatIsNotNeededRunsNoCommand() {
    parameters.load(List.of(), List.of("A=1"));
    assertThat(text("%default A `false`\n$A")).isEqualTo("1");
    assertThatThrownBy(() -> text("%default B `false`"))
        .isInstanceOf(Failure.class)
        .hasMessage("the command `false` failed with exit status 1");
  }

  @Test
  void macroBodiesWaitForTheirArguments() {
    String macro = "DEFINE m(a) RETURNS b { $b = LIMIT $a $N; };";
    assertThat(text("%declare N 3\n" + macro + " $N")).isEqualTo(macro + " 3");
  }

  @Test
  void readsParameterFiles(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("p");
    Files.writeString(file, "# x=1\r\nA = a b # note\r\n\r\nB='#\n$A'\nC=1\nD=\n");
    parameters.load(List.of(file.toString()), List.of("C='a','b'"));
    assertThat(text("$A|$B|$C|$D|")).isEqualTo("a b|#\na b|'a','b'||");
  }

  @Test
  void positionsSurviveSubstitution() {
    SourceText result =
        Preprocessor.apply(SourceText.of("s", "%declare A 'long value'\nx $A y"), parameters);
    assertThat(result.position(result.text().indexOf("value"))).hasToString("s:2:3");
    assertThat(result.position(result.text().indexOf('y'))).hasToString("s:2:6");
  }

  private String text(String script) {
    return Preprocessor.apply(SourceText.of("s", script), parameters).text().strip();
  }
}
