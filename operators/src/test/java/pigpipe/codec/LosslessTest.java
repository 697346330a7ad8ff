package pigpipe.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.engine.Block;
import pigpipe.type.Schema;
import pigpipe.type.Type;

class LosslessTest {
  @Property(tries = 500, seed = "1")
  void everyValueSurvivesARoundTrip(@ForAll long seed) {
    var random = new RandomValues(seed);
    Schema schema = seed % 8 == 0 ? Schema.UNKNOWN : random.schema(2);
    List<Tuple> rows = random.rows(schema, 12);

    Block lines = Block.of(Lossless.encode(Batch.ofRows(schema, rows), schema));
    Batch read = Lossless.decode(lines.fields(), schema);

    assertThat(IntStream.range(0, read.size()).mapToObj(read::row)).containsExactlyElementsOf(rows);
    assertThat(new String(lines.data(), 0, lines.to(), ISO_8859_1)).doesNotContain("\r");
  }

  @Test
  void ordinaryTextStaysReadable() {
    Schema schema = Schema.ofTypes(List.of(Type.CHARARRAY, Type.DOUBLE, Type.CHARARRAY, Type.INT));

    Block lines =
        Block.of(
            Lossless.encode(
                Batch.ofRows(schema, List.of(new Tuple("San José", 1.5, "", null))), schema));

    assertThat(new String(lines.data(), 0, lines.to(), UTF_8)).isEqualTo("San José\t1.5\t\t\\N\n");
  }
}
