package pigpipe.toolkit.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.operator.Load;
import pigpipe.text.ValuePrinter;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Scripts;

/** The data is such that rows taken at random would meet few goals. */
class SamplerTest {
  private static final String LOADS =
      """
    orders = LOAD '~/orders' AS (id:int, buyer:chararray, cost:double, words:chararray);
    users = LOAD '~/users' AS (name:chararray, zip:int);
    zips = LOAD '~/zips' USING PigStorage(',', '-tagFile') AS (file, zip:int, town:chararray);
    """;
  private static final Sampler.Wanted TEN = new Sampler.Wanted(10, true, 0);

  @TempDir static Path data;

  @BeforeAll
  static void writeData() throws IOException {
    write(
        "orders",
        20_000,
        i ->
            i
                + "\tu"
                + i * 7 % 5000
                + "\t"
                + i % 1000
                + ".50\t"
                + (i == 15_000 ? "a rare word" : "a word"));
    write("users", 6000, i -> "u" + (5999 - i) + "\t" + i);
    write("zips", 20, i -> 1000 + 200 * i + ",t" + i % 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "r = FILTER orders BY id == 17777;",
        "r = FILTER orders BY id != 17777;",
        "r = GROUP orders BY buyer;",
        "r = JOIN (JOIN (FILTER orders BY cost > 10.0) BY buyer, users BY name) BY zip, zips BY zip;",
        "r = FILTER (JOIN users BY name, orders BY buyer) BY id == 19999;",
        "r = JOIN orders BY (buyer, id / 1000), (FOREACH users GENERATE name, zip % 20 AS n) BY (name, n);",
        "r = FILTER (JOIN users BY zip LEFT, zips BY zip) BY town IS NULL;",
        "r = COGROUP users BY zip, zips BY zip;",
        "r = FILTER (FOREACH orders GENERATE FLATTEN(TOKENIZE(words)) AS w) BY UPPER(w) == 'RARE';",
        "r = FILTER (FOREACH (GROUP orders BY cost) GENERATE COUNT(orders) AS n) BY n > 8;",
        "r = FILTER (ORDER (UNION users, users) BY zip) BY zip == 5555;",
        "top = FOREACH (GROUP orders ALL) GENERATE MAX(orders.cost) AS c; r = FILTER orders BY cost < top.c;",
        "STORE orders INTO '~/middle'; m = LOAD '~/middle' AS (id:long); r = FILTER m BY id == 12345L;"
      })
  void meetsEveryGoalWithFewRows(String statements) {
    List<Sampler.Example> examples = sample(statements, TEN).examples(0);
    assertThat(examples)
        .allSatisfy(example -> assertThat(example.lacks()).as(example.step().alias()).isEmpty());
    assertThat(examples)
        .filteredOn(example -> example.step().operator() instanceof Load)
        .isNotEmpty()
        .allSatisfy(load -> assertThat(load.count()).isBetween(1L, 10L));
  }

  @Test
  void saysWhatNoRowsCanShow() {
    assertThat(sample("a = FILTER orders BY id >= 0; r = FILTER a BY id < 0;", TEN).examples(0))
        .extracting(Sampler.Example::lacks)
        .containsExactly(List.of(), List.of("drops no rows"), List.of("has no rows"));
  }

  @Test
  void theSeedDecidesTheRows() {
    IntFunction<List<Tuple>> rows =
        seed ->
            sample("r = orders;", new Sampler.Wanted(10, true, seed)).examples(10).get(0).rows();
    assertThat(rows.apply(1)).hasSize(10).isEqualTo(rows.apply(1)).isNotEqualTo(rows.apply(2));
  }

  @Test
  void aScriptRunsOnTheWrittenSampleAndLeavesItsRealOutputAlone(@TempDir Path work)
      throws IOException {
    Script script =
        Scripts.analyse(
            data,
            LOADS
                + "r = JOIN users BY zip, zips BY zip;\nrmf ~/users\nSTORE r INTO '~/../result'; DUMP r;\nsh false");
    Sampler sampler = Sampler.of(List.of(), script.sinks(), TEN);
    Path folder = work.resolve("small");
    SampleFolder.write(sampler, folder);
    var warnings = new ArrayList<Failure>();

    List<String> dumped =
        Scripts.run(
            new PathSwaps(List.of(), List.of(), SampleFolder.open(folder))
                .apply(script, warnings::add));

    List<Sampler.Example> examples = sampler.examples(100);
    assertThat(dumped)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            examples.get(examples.size() - 1).rows().stream().map(ValuePrinter::print).toList());
    assertThat(Files.readAllLines(folder.resolve("inputs/users/rows")))
        .hasSize(10)
        .isSubsetOf(Files.readAllLines(data.resolve("users")));
    assertThat(Folders.filesUnder(folder.resolve("out")))
        .anyMatch(file -> file.endsWith("result/_SUCCESS"));
    assertThat(data.resolveSibling("result")).doesNotExist();
    assertThat(warnings)
        .hasSize(2)
        .allSatisfy(warning -> assertThat(warning).hasMessageContaining("skipped"));
  }

  private static Sampler sample(String statements, Sampler.Wanted wanted) {
    return Sampler.of(
        List.of(), Scripts.analyse(data, LOADS + statements + " DUMP r;").sinks(), wanted);
  }

  private static void write(String name, int count, IntFunction<String> line) throws IOException {
    Files.write(data.resolve(name), IntStream.range(0, count).mapToObj(line).toList());
  }
}
