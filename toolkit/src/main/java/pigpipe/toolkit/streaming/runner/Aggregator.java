package pigpipe.toolkit.streaming.runner;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the functions of {@code -reducer aggregate}, with its state for one key. */
interface Aggregator {
  List<String> NAMES =
      List.of(
          "LongValueSum",
          "LongValueMax",
          "LongValueMin",
          "DoubleValueSum",
          "StringValueMax",
          "StringValueMin",
          "UniqValueCount",
          "ValueHistogram");

  /** Takes a value. Throws NumberFormatException if it should have been a number. */
  void add(String value);

  String result();

  static @Nullable Aggregator named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "longvaluesum" -> new Fold<>(Long::valueOf, Long::sum);
      case "longvaluemax" -> new Fold<>(Long::valueOf, Long::max);
      case "longvaluemin" -> new Fold<>(Long::valueOf, Long::min);
      // Hadoop's sum starts from 0.0, which a lone -0.0 does not survive.
      case "doublevaluesum" -> new Fold<>(text -> 0.0 + Double.parseDouble(text), Double::sum);
      case "stringvaluemax" -> new Fold<>(text -> text, BinaryOperator.maxBy(String::compareTo));
      case "stringvaluemin" -> new Fold<>(text -> text, BinaryOperator.minBy(String::compareTo));
      case "uniqvaluecount" -> new DistinctCount();
      case "valuehistogram" -> new Histogram();
      default -> null;
    };
  }

  /** Combines the values two at a time. */
  final class Fold<T> implements Aggregator {
    private final Function<String, T> parse;
    private final BinaryOperator<T> combine;
    private @Nullable T total;

    Fold(Function<String, T> parse, BinaryOperator<T> combine) {
      this.parse = parse;
      this.combine = combine;
    }

    @Override
    public void add(String value) {
      T parsed = parse.apply(value);
      total = total == null ? parsed : combine.apply(total, parsed);
    }

    @Override
    public String result() {
      return String.valueOf(total);
    }
  }

  /** Counts the different values. */
  final class DistinctCount implements Aggregator {
    private final Set<String> values = new HashSet<>();

    @Override
    public void add(String value) {
      values.add(value);
    }

    @Override
    public String result() {
      return Integer.toString(values.size());
    }
  }

  /** Counts each value, and describes the counts. A value may end in a tab and its own count. */
  final class Histogram implements Aggregator {
    private final Map<String, Long> counts = new HashMap<>();

    @Override
    public void add(String value) {
      int tab = value.lastIndexOf('\t');
      if (tab < 0) {
        counts.merge(value, 1L, Long::sum);
      } else {
        counts.merge(value.substring(0, tab), Long.valueOf(value.substring(tab + 1)), Long::sum);
      }
    }

    /** How many values differ, then their counts' minimum, median, maximum, mean and deviation. */
    @Override
    public String result() {
      long[] sorted = counts.values().stream().mapToLong(Long::longValue).sorted().toArray();
      int size = sorted.length;
      double mean = (double) Arrays.stream(sorted).sum() / size;
      double squares = 0;
      for (long count : sorted) {
        squares += (count - mean) * (count - mean);
      }
      String range = sorted[0] + "\t" + sorted[size / 2] + "\t" + sorted[size - 1];
      return size + "\t" + range + "\t" + mean + "\t" + Math.sqrt(squares / size);
    }
  }
}
