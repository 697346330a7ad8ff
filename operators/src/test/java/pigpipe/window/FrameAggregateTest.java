package pigpipe.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.aggregate.Aggregates;
import pigpipe.data.Bag;
import pigpipe.data.Rows;
import pigpipe.data.Tuple;
import pigpipe.type.Type;

class FrameAggregateTest {
  private static final long ALL = Frame.UNBOUNDED;
  private static final int SIZE = Rows.BATCH + 70;

  static List<Frame> frames() {
    return List.of(
        new Frame(-ALL, 0),
        new Frame(-ALL, -2),
        new Frame(-ALL, ALL),
        new Frame(-3, 2),
        new Frame(2, 4),
        new Frame(-4, -2),
        new Frame(0, ALL),
        new Frame(-5, ALL),
        new Frame(3, ALL));
  }

  @ParameterizedTest
  @MethodSource("frames")
  void eachRowGetsTheSumOfItsFrame(Frame frame) {
    Bag numbers = Bag.of(LongStream.range(0, SIZE).mapToObj(n -> new Tuple(n)).toList());
    var sums = new ArrayList<Object>();
    new FrameAggregate(Aggregates.find("SUM", Type.LONG, false), frame).compute(numbers, sums::add);

    var expected = new ArrayList<Object>();
    for (long row = 0; row < SIZE; row++) {
      long from = Math.max(0, row + frame.first());
      long to = Math.min(SIZE - 1, row + frame.last());
      expected.add(from > to ? null : (from + to) * (to - from + 1) / 2);
    }
    assertThat(sums).isEqualTo(expected);
  }
}
