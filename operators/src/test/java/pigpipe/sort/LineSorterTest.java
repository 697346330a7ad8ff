package pigpipe.sort;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.data.Batch;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Sink;
import pigpipe.type.Schema;

class LineSorterTest {
  /** Enough lines to be dealt into ranges. Keys with a long common start all tie on their leads. */
  @ParameterizedTest
  @CsvSource({
    "'', 1000000000, 3",
    "'', 4000000, 1",
    "a long common start, 1000000000, 2",
    "1234567, 300000, 2"
  })
  void sortsAsBytesAndNeverPartsAKey(String start, long memory, int threads) {
    var random = new Random(3);
    var sorter = new LineSorter(new Run(Settings.forScripts().withResources(threads, memory)));
    List<Sink> appenders = List.of(sorter.appender(), sorter.appender());
    var expected = new ArrayList<String>();
    for (int batch = 0; batch < 120; batch++) {
      var rows = new ArrayList<Tuple>();
      for (int row = 0; row < 1000; row++) {
        String key = start + Integer.toString(random.nextInt(1 << random.nextInt(24)), 36);
        String payload = "x".repeat(random.nextInt(row == 0 && batch % 20 == 0 ? 100_000 : 60));
        rows.add(new Tuple(Bytes.of(key), Bytes.of(payload)));
        expected.add(key + "\t" + payload);
      }
      appenders.get(batch % 10 == 0 ? 1 : 0).accept(Batch.ofRows(Schema.UNKNOWN, rows));
    }

    var sorted = new ArrayList<String>();
    try (KeyedLines lines = sorter.sorted()) {
      for (var stretch = lines.next(); stretch != null; stretch = lines.next()) {
        int first = sorted.size();
        stretch.read(
            block ->
                new String(block.data(), block.from(), block.to() - block.from(), UTF_8)
                    .lines()
                    .forEach(sorted::add));
        assertThat(keyOf(sorted.get(first)))
            .isNotEqualTo(first == 0 ? "" : keyOf(sorted.get(first - 1)));
      }
    }

    Collections.sort(expected);
    assertThat(sorted).isEqualTo(expected);
  }

  private static String keyOf(String line) {
    return line.substring(0, line.indexOf('\t'));
  }
}
