package pigpipe.toolkit.pig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.format.Streams;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.rewrite.Rewrites;
import pigpipe.toolkit.run.LocalRunner;
import pigpipe.toolkit.source.SourceText;

/** Scripts up to the stated limits run, and those past them are refused in plain words. */
class LimitsTest {
  private static final String LOAD = "a = LOAD '$in' AS (k:chararray, n:int);\n";
  private static final String FIRST_MACRO =
      "DEFINE m0(r) RETURNS o { $o = FILTER $r BY n > 0; };\n";

  @TempDir private Path folder;

  @Test
  void runsAThousandStatements() throws IOException {
    String steps =
        "a = FILTER a BY n > 0; a = FOREACH a GENERATE k, n + 1 AS n;".repeat(400)
            + "g = GROUP a BY k; a = FOREACH g GENERATE group AS k, SUM(a.n) + 1 AS n;".repeat(100);
    assertThat(run("x\t1\n", LOAD + steps + "DUMP a;")).isEqualTo("(x,501)\n");
  }

  @Test
  void runsTenThousandColumns() throws IOException {
    String script =
        "a = LOAD '$in' AS ("
            + each(10_000, "c%d:int", ", ")
            + "); b = FOREACH a GENERATE "
            + each(10_000, "c%1$d + 1 AS d%1$d", ", ")
            + "; c = DISTINCT b; DUMP c;";
    assertThat(run((each(10_000, "%d", "\t") + "\n").repeat(2), script))
        .isEqualTo("(" + each(10_000, "%2$d", ",") + ")\n");
  }

  @Test
  void runsAListOfTenThousandValues() throws IOException {
    assertThat(
            run(
                "x\t9999\ny\t10000\n",
                LOAD + "b = FILTER a BY n IN (" + each(10_000, "%d", ", ") + "); DUMP b;"))
        .isEqualTo("(x,9999)\n");
  }

  static Stream<Arguments> excesses() {
    return Stream.of(
        Arguments.of(
            "nested too deeply",
            "b = FILTER a BY " + "(".repeat(5000) + "n > 1" + ")".repeat(5000) + ";"),
        Arguments.of(
            "nested too deeply", "b = " + "(DISTINCT ".repeat(5000) + "a" + ")".repeat(5000) + ";"),
        Arguments.of("more than 200 deep", "a = GROUP a ALL;".repeat(300)),
        Arguments.of(
            "calls itself: f > g > f",
            "DEFINE f(r) RETURNS o { $o = g($r); }; DEFINE g(r) RETURNS o { $o = f($r); }; b = f(a);"),
        Arguments.of(
            "more than 100 deep",
            FIRST_MACRO
                + each(200, "DEFINE m%2$d(r) RETURNS o { $o = m%1$d($r); };", "\n")
                + "b = m200(a);"),
        Arguments.of(
            "more than 20000 statements",
            FIRST_MACRO
                + each(40, "DEFINE m%2$d(r) RETURNS o { t = m%1$d($r); $o = m%1$d(t); };", "\n")
                + "b = m40(a);"),
        Arguments.of("longer than 4 MB", "%declare p x\n" + "%declare p $p$p\n".repeat(60)),
        Arguments.of(
            "more than 20000 times",
            "b = FOREACH a { x0 = n; "
                + each(60, "x%2$d = x%1$d + x%1$d;", " ")
                + " GENERATE x60; };"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("excesses")
  void refusesWhatIsPastALimit(String message, String script) {
    assertThatThrownBy(() -> run("", LOAD + script))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(message);
  }

  /** The template for each number from 0, which can also name the next number. */
  private static String each(int count, String template, String separator) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, template, i, i + 1))
        .collect(Collectors.joining(separator));
  }

  private String run(String input, String script) throws IOException {
    var parameters = new Parameters();
    parameters.load(List.of(), List.of("in=" + Files.writeString(folder.resolve("in"), input)));
    var analyser = new Analyser(parameters, Map.of(), warning -> {});
    analyser.read(SourceText.of("script.pig", script));
    var out = new ByteArrayOutputStream();
    new LocalRunner(
            Settings.forScripts(), new Streams(InputStream.nullInputStream(), out, Map.of()))
        .run(analyser.take("script.pig").withFlows(Rewrites::apply));
    return out.toString(UTF_8);
  }
}
