package pigpipe.toolkit.streaming.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import pigpipe.error.Failure;

/** {@code -reducer aggregate}: each key is FUNCTION:NAME, and gives NAME and one result. */
final class AggregateReducer {
  private AggregateReducer() {}

  static void reduce(ReduceInput input, PairSink output) throws IOException {
    boolean more = input.next();
    while (more) {
      String key = input.key().toString();
      Aggregator aggregator = aggregatorOf(key);
      do {
        add(aggregator, key, input.value().toString());
        more = input.next();
      } while (more && !input.startsGroup());
      output.accept(slice(key.substring(key.indexOf(':') + 1)), slice(aggregator.result()));
    }
  }

  private static Aggregator aggregatorOf(String key) {
    Aggregator aggregator = Aggregator.named(key.substring(0, Math.max(0, key.indexOf(':'))));
    if (aggregator == null) {
      throw Failure.run("the key '" + key + "' does not start with a function of aggregate")
          .hint(
              "The mapper must print FUNCTION:NAME, a tab and a value. The functions are "
                  + String.join(", ", Aggregator.NAMES)
                  + ".");
    }
    return aggregator;
  }

  private static void add(Aggregator aggregator, String key, String value) {
    try {
      aggregator.add(value);
    } catch (NumberFormatException e) {
      throw Failure.run("the key '" + key + "' has the value '" + value + "'")
          .hint("That function needs a number, and the Long functions need a whole one.");
    }
  }

  private static Slice slice(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return new Slice().set(bytes, 0, bytes.length);
  }
}
