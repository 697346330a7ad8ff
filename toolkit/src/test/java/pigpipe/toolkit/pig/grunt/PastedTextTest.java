package pigpipe.toolkit.pig.grunt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pigpipe.toolkit.source.SourceText;

class PastedTextTest {
  @Test
  void straightensCurlyQuotes() {
    assertThat(clean("‘a’ ’,’ ‘b' “c” ‘2012′ ‘’")).isEqualTo("'a' ',' 'b' 'c' '2012' ''");
  }

  @Test
  void keepsAnApostropheInsideCurlyQuotes() {
    assertThat(clean("‘it’s’ “it's”")).isEqualTo("'it’s' 'it\\'s'");
  }

  @Test
  void changesNothingInsideStraightQuotes() {
    String script = "'‘a’\u00A0\uFEFF \\' “b”\ngrunt> '";
    assertThat(clean(script)).isEqualTo(script);
  }

  @Test
  void dropsPromptsOnlyAtTheStartOfALine() {
    assertThat(clean("grunt> a\r\n >> b\r\nx = grunt> 1")).isEqualTo(" a\n  b\nx = grunt> 1");
  }

  @Test
  void replacesUnusualSpaces() {
    assertThat(clean("\uFEFFa\u00A0=\u2003b\u200B")).isEqualTo("a = b");
  }

  @Test
  void aQuoteInACommentOpensNoString() {
    assertThat(clean("-- it's\n‘a’ -- it's")).isEqualTo("-- it's\n'a' -- it's");
  }

  private static String clean(String text) {
    return PastedText.clean(SourceText.of("s", text)).text();
  }
}
