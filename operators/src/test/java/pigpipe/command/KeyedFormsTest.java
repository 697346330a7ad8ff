package pigpipe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each keyed operator against the same job done with Java's collections: whole, with next to no
 * memory, on one thread, and in halves with a combiner.
 */
class KeyedFormsTest {
  private static final String SCHEMA = "id:int, shop:chararray, buyer:chararray, cost:long";
  private static final List<Sale> SALES = sales();
  private static final String INPUT = Pipes.text(SALES.stream().map(Sale::toString));

  private record Sale(int id, String shop, String buyer, long cost) {
    @Override
    public String toString() {
      return id + "\t" + shop + "\t" + buyer + "\t" + cost;
    }
  }

  /** Several blocks of rows. Half are of one shop, and some have no buyer. */
  private static List<Sale> sales() {
    var random = new Random(7);
    return IntStream.range(0, 30_000)
        .mapToObj(
            id ->
                new Sale(
                    id,
                    "shop " + (random.nextBoolean() ? 0 : random.nextInt(30)),
                    random.nextInt(50) == 0 ? "" : "b" + random.nextInt(9000),
                    random.nextInt(1000) - 100))
        .toList();
  }

  @Test
  void groupWithAggregates() {
    String expected =
        perKey(
            Sale::buyer,
            (buyer, sales) ->
                Stream.of(
                    buyer
                        + "\t"
                        + sales.size()
                        + "\t"
                        + sales.stream().mapToLong(Sale::cost).sum()));

    assertAllForms(expected, "group", "buyer", "--generate", "group, COUNT(*), SUM(cost)");
  }

  @Test
  void groupWithBags() {
    String expected =
        perKey(
            Sale::shop,
            (shop, sales) ->
                Stream.of(shop + "\t" + sales.stream().map(Sale::buyer).distinct().count()));

    assertAllForms(
        expected,
        "group",
        "shop",
        "--generate",
        "{ buyers = DISTINCT rows.buyer; GENERATE group, COUNT_STAR(buyers); }");
  }

  @Test
  void groupWithTopRows() {
    Comparator<Sale> dearest =
        Comparator.comparingLong(Sale::cost).reversed().thenComparingInt(Sale::id);
    String expected =
        perKey(
            Sale::shop,
            (shop, sales) -> sales.stream().sorted(dearest).limit(3).map(Sale::toString));

    assertAllForms(
        expected,
        "group",
        "shop",
        "--generate",
        "{ s = ORDER rows BY cost DESC, id; t = LIMIT s 3; GENERATE FLATTEN(t); }");
  }

  @Test
  void groupByAKeyThatTravelsBesideItsEncoding() {
    String expected =
        Pipes.text(
            SALES.stream()
                .collect(
                    Collectors.groupingBy(
                        sale -> sale.cost() / 4.0, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(group -> group.getKey() + "\t" + group.getValue()));

    assertAllForms(expected, "group", "cost / 4.0", "--generate", "group, COUNT(*)");
  }

  @Test
  void order() {
    List<String> sorted =
        SALES.stream()
            .sorted(
                Comparator.comparing(Sale::shop)
                    .reversed()
                    .thenComparingLong(Sale::cost)
                    .thenComparing(Sale::toString))
            .map(Sale::toString)
            .toList();

    assertAllForms(Pipes.text(sorted.stream()), "order", "shop DESC, cost");
    assertAllForms(
        Pipes.text(sorted.stream().limit(25)), "order", "shop DESC, cost", "--limit", "25");
    assertAllForms(
        Pipes.text(Stream.of(29_999, 29_998).map(id -> SALES.get(id).toString())),
        "order",
        "id DESC",
        "--limit",
        "2");
  }

  @Test
  void distinctByKey() {
    assertAllForms(
        perKey(Sale::buyer, (buyer, sales) -> sales.stream().map(Sale::toString).sorted().limit(1)),
        "distinct",
        "--by",
        "buyer");
  }

  @Test
  void rank() {
    var expected = new ArrayList<String>();
    byKey(Sale::shop)
        .values()
        .forEach(
            sales -> {
              int rank = expected.size() + 1;
              sales.stream()
                  .map(Sale::toString)
                  .sorted()
                  .forEach(sale -> expected.add(rank + "\t" + sale));
            });

    assertAllForms(Pipes.text(expected.stream()), "rank", "--by", "shop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"group, COUNT(*), SUM($3)", "group, COUNT(*), SUM($3) + 0 * SIZE(rows)"})
  void groupOfSortedRows(String items) {
    String input = perKey(Sale::shop, (shop, sales) -> sales.stream().map(Sale::toString));
    String expected =
        perKey(
            Sale::shop,
            (shop, sales) ->
                Stream.of(
                    shop
                        + "\t"
                        + sales.size()
                        + "\t"
                        + sales.stream().mapToLong(Sale::cost).sum()));

    assertThat(Pipes.run(input, List.of("group", "$1", "--sorted", "--generate", items)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--replicated", "--left", "--right", "--full", "--semi", "--anti"})
  void join(String kind, @TempDir Path folder) throws IOException {
    List<Sale> others =
        SALES.subList(0, 12_000).stream()
            .map(sale -> new Sale(-sale.id(), "other", sale.buyer().replace('7', 'x'), 1))
            .toList();
    String second = Pipes.text(others.stream().map(Sale::toString));
    Path file = Files.writeString(folder.resolve("others.tsv"), second);
    List<String> words =
        List.of(
            "join",
            "--schema",
            SCHEMA,
            "--by",
            "buyer",
            "--with",
            file.toString(),
            "--with-schema",
            SCHEMA,
            kind);
    String expected = Pipes.sort(Pipes.text(joined(kind, others)));

    assertThat(Pipes.sort(Pipes.run(INPUT, words))).isEqualTo(expected);
    assertThat(Pipes.sort(Pipes.run(INPUT, words, "--memory", "1m"))).isEqualTo(expected);
    String lines =
        Pipes.run(INPUT, words, "--map") + Pipes.run(second, words, "--map", "--side", "2");
    assertThat(Pipes.sort(Pipes.run(Pipes.sort(lines), words, "--reduce"))).isEqualTo(expected);
  }

  private static Stream<String> joined(String kind, List<Sale> others) {
    Map<String, List<Sale>> partners =
        others.stream()
            .filter(sale -> !sale.buyer().isEmpty())
            .collect(Collectors.groupingBy(Sale::buyer));
    Set<String> buyers = byKey(Sale::buyer).keySet();
    Stream<String> pairs =
        SALES.stream()
            .flatMap(
                sale ->
                    partners.getOrDefault(sale.buyer(), List.of()).stream()
                        .map(other -> sale + "\t" + other));
    List<Sale> alone = SALES.stream().filter(sale -> !partners.containsKey(sale.buyer())).toList();
    Stream<String> left = alone.stream().map(sale -> sale + "\t\t\t\t");
    Stream<String> right =
        others.stream()
            .filter(other -> other.buyer().isEmpty() || !buyers.contains(other.buyer()))
            .map(other -> "\t\t\t\t" + other);
    return switch (kind) {
      case "--left" -> Stream.concat(pairs, left);
      case "--right" -> Stream.concat(pairs, right);
      case "--full" -> Stream.concat(pairs, Stream.concat(left, right));
      case "--semi" ->
          SALES.stream().filter(sale -> partners.containsKey(sale.buyer())).map(Sale::toString);
      case "--anti" -> alone.stream().map(Sale::toString);
      default -> pairs;
    };
  }

  private static void assertAllForms(String expected, String... operator) {
    var words = new ArrayList<>(List.of(operator));
    words.addAll(List.of("--schema", SCHEMA));
    assertThat(Pipes.run(INPUT, words, "--threads", "4")).isEqualTo(expected);
    assertThat(Pipes.run(INPUT, words, "--threads", "1")).isEqualTo(expected);
    assertThat(Pipes.run(INPUT, words, "--memory", "1m")).isEqualTo(expected);

    int cut = INPUT.indexOf('\n', INPUT.length() / 3) + 1;
    String lines =
        Pipes.sort(
            Pipes.run(INPUT.substring(0, cut), words, "--map")
                + Pipes.run(INPUT.substring(cut), words, "--map"));
    assertThat(Pipes.run(lines, words, "--reduce")).isEqualTo(expected);
    assertThat(Pipes.run(Pipes.run(lines, words, "--combine"), words, "--reduce"))
        .isEqualTo(expected);
  }

  private static Map<String, List<Sale>> byKey(Function<Sale, String> key) {
    return SALES.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
  }

  private static String perKey(
      Function<Sale, String> key, BiFunction<String, List<Sale>, Stream<String>> lines) {
    return Pipes.text(
        byKey(key).entrySet().stream()
            .flatMap(group -> lines.apply(group.getKey(), group.getValue())));
  }

  @Test
  void groupWithExtremesOfTextAndDecimals() {
    String expected =
        perKey(
            Sale::shop,
            (shop, sales) ->
                Stream.of(
                    sales.stream()
                            .map(Sale::buyer)
                            .filter(buyer -> !buyer.isEmpty())
                            .min(String::compareTo)
                            .orElseThrow()
                        + "\t"
                        + sales.stream()
                            .map(sale -> "long start " + sale.id())
                            .max(String::compareTo)
                            .orElseThrow()
                        + "\t"
                        + sales.stream().mapToLong(Sale::cost).min().orElseThrow()));

    String columns =
        "shop, buyer, CONCAT('long start ', (chararray) id) AS note, (bigdecimal) cost";
    assertThat(
            Pipes.run(
                INPUT,
                List.of(
                    "foreach",
                    columns,
                    "--schema",
                    SCHEMA,
                    "then",
                    "group",
                    "shop",
                    "--generate",
                    "MIN(buyer), MAX(note), MIN(cost)")))
        .isEqualTo(expected);
  }

  @Test
  void distinctRowsOfAnyWidth() {
    List<String> rows =
        SALES.stream()
            .map(sale -> sale.shop() + "\t".repeat(sale.id() % 3) + sale.buyer())
            .toList();
    String input = Pipes.text(rows.stream());
    List<String> words = List.of("distinct", "--pig");

    String whole = Pipes.run(input, words);

    assertThat(Pipes.sort(whole)).isEqualTo(Pipes.text(rows.stream().distinct().sorted()));
    assertThat(Pipes.run(input, words, "--memory", "1m")).isEqualTo(whole);
    assertThat(Pipes.run(Pipes.sort(Pipes.run(input, words, "--map").repeat(2)), words, "--reduce"))
        .isEqualTo(whole);
  }

  @Test
  void groupWithDistinctBesideACountOfAllRows() {
    String expected =
        perKey(
            Sale::shop,
            (shop, sales) ->
                Stream.of(sales.stream().map(Sale::cost).distinct().count() + "\t" + sales.size()));
    String items = "{ costs = DISTINCT rows.cost; GENERATE COUNT(costs), COUNT(*); }";

    assertThat(
            Pipes.run(
                INPUT,
                List.of("foreach", "$1, $3 AS cost", "then", "group", "$0", "--generate", items)))
        .isEqualTo(expected);
  }
}
