package pigpipe.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.aggregate.Aggregates;
import pigpipe.codec.Direction;
import pigpipe.data.Bag;
import pigpipe.data.Rows;
import pigpipe.data.Tuple;
import pigpipe.type.Type;

/** Partitions of several batches, which the recorded cases are too small to have. */
class FrameAggregateTest {
  @ParameterizedTest
  @CsvSource({
    "-2, 1, false",
    "-9999999, 0, true",
    "0, 9999999, true",
    "-3, 9999999, false",
    "-2, 3, true",
    "1, 2, true"
  })
  void aSumOverAFrameIsThatOfItsRows(long first, long last, boolean byRange) {
    int size = 2 * Rows.BATCH + 77;
    List<Tuple> rows = IntStream.range(0, size).mapToObj(i -> new Tuple(i, i / 3)).toList();
    var frame =
        new Frame(first < -size ? -Frame.UNBOUNDED : first, last > size ? Frame.UNBOUNDED : last);
    var sums = new ArrayList<Object>();
    new FrameAggregate(
            Aggregates.find("SUM", Type.INT, false),
            byRange ? new RangeFrame(frame, List.of(1), List.of(Direction.ASCENDING)) : frame)
        .compute(Bag.of(rows), sums::add);
    int step = byRange ? 3 : 1;
    for (int row = 0; row < size; row++) {
      int place = row / step;
      var seen =
          IntStream.range(0, size)
              .filter(other -> other / step >= place + first && other / step <= place + last)
              .summaryStatistics();
      assertThat(sums.get(row))
          .as("row " + row)
          .isEqualTo(seen.getCount() == 0 ? null : seen.getSum());
    }
  }
}
