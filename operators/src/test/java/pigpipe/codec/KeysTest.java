package pigpipe.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.type.Schema;

class KeysTest {
  @Property(tries = 500, seed = "2")
  void byteOrderIsValueOrder(@ForAll long seed) {
    var random = new RandomValues(seed);
    Schema schema = random.schema(1);
    List<Direction> directions = Stream.generate(random::direction).limit(schema.size()).toList();
    List<Tuple> rows = random.rows(schema, 12);

    // Each row is a batch of its own, so the quick ways and the general ones meet.
    List<byte[]> lines =
        rows.stream().map(row -> line(List.of(row), schema, directions, 0)).toList();

    for (int a = 0; a < rows.size(); a++) {
      assertThat(line(rows, schema, directions, a)).isEqualTo(lines.get(a));
      for (int b = 0; b < rows.size(); b++) {
        assertThat(Integer.signum(Arrays.compareUnsigned(lines.get(a), lines.get(b))))
            .as("%s against %s, %s", rows.get(a), rows.get(b), directions)
            .isEqualTo(compare(rows.get(a), rows.get(b), directions));
      }
    }
  }

  @Property(tries = 1000, seed = "3")
  void keysOfTextAndIntegersAreReadBack(@ForAll long seed) {
    var random = new RandomValues(seed);
    Schema schema =
        Stream.generate(() -> random.schema(0))
            .filter(KeyDecoder::canDecode)
            .findFirst()
            .orElseThrow();
    List<Tuple> rows = random.rows(schema, 6);

    Batch read =
        KeyDecoder.decode(Keys.encode(Batch.ofRows(schema, rows).columns(), rows.size()), schema);

    assertThat(IntStream.range(0, read.size()).mapToObj(read::row)).containsExactlyElementsOf(rows);
  }

  /** A row's key and the tab that follows it in a shuffle. */
  private static byte[] line(List<Tuple> rows, Schema schema, List<Direction> directions, int row) {
    BytesVector keys = Keys.encode(Batch.ofRows(schema, rows).columns(), directions, rows.size());
    var line = new ByteBuilder(0).add(keys.data(), keys.starts()[row], keys.ends()[row]);
    assertThat(new String(line.toArray(), ISO_8859_1).chars()).isNotEmpty().allMatch(b -> b > '\r');
    return line.add('\t').toArray();
  }

  private static int compare(Tuple a, Tuple b, List<Direction> directions) {
    for (int i = 0; i < directions.size(); i++) {
      int order = Integer.signum(Values.compare(a.get(i), b.get(i)));
      boolean anyNull = a.get(i) == null || b.get(i) == null;
      boolean reversed = anyNull ? !directions.get(i).nullsFirst() : directions.get(i).descending();
      if (order != 0) {
        return reversed ? -order : order;
      }
    }
    return 0;
  }
}
