package pigpipe.toolkit.interactive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

class CompletionsTest {
  private static final Language PIG =
      new PigLatin(new Analyser(new Parameters(), Map.of(), warning -> {}));

  private static final Schema SALES =
      Resolver.schema(Span.of("test", "shop:chararray, cost:double"));
  private static final Map<String, Schema> RELATIONS =
      Map.of(
          "sales",
          SALES,
          "shops",
          Schema.of(new Field("group", Type.CHARARRAY), new Field("sales", Type.bag(SALES))),
          "joined",
          SALES.qualified("sales"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DUMP s | sales shops",
        "a = FORE | FOREACH",
        "a = FILTER sales BY co | cost",
        "a = FOREACH shops GENERATE SUM(sales.c | sales.cost",
        "a = FOREACH joined GENERATE sales::s | sales::shop",
        "a = FOREACH sales GENERATE REGEX_EXTRACT_ | REGEX_EXTRACT_ALL",
        "a = LOAD 'x' AS (shop:chara | chararray"
      })
  void offersWhatCanStandAtTheCursor(String typed, String offered) {
    assertThat(complete(typed)).containsExactly(offered.split(" "));
  }

  @Test
  void offersPathsInStringsAndAfterFileCommands(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("sales"));
    Files.createFile(folder.resolve("sales.tsv"));
    for (String start : List.of("a = LOAD 'other,", "rmf ")) {
      assertThat(complete(start + folder + "/sa"))
          .containsExactly(folder + "/sales.tsv", folder + "/sales/");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "dump a",
        "a = b; -- why",
        "%default N 3",
        "b = FOREACH g { GENERATE 1; }",
        "DEFINE m() RETURNS void { DUMP a; }",
        "grunt> ls data/*"
      })
  void takesAWholeStatementAtOnce(String typed) {
    assertThat(PIG.isComplete(typed)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = LOAD 'x;'",
        "a = b; c = d",
        "b = FOREACH g { c = d;",
        "/* dump a;",
        "a = LOAD 'x' AS (b:{})",
        "a = b -- ;"
      })
  void waitsForTheRestOfAStatement(String typed) {
    assertThat(PIG.isComplete(typed)).isFalse();
  }

  private static List<String> complete(String typed) {
    ParsedLine line = new TypedText(PIG).parse(typed, typed.length(), Parser.ParseContext.COMPLETE);
    return new Completions(() -> RELATIONS)
        .words(typed, line.word()).stream().filter(word -> word.startsWith(line.word())).toList();
  }
}
