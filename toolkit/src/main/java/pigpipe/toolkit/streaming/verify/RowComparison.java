package pigpipe.toolkit.streaming.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.error.Failure;
import pigpipe.format.Input;
import pigpipe.io.InputFiles;

/**
 * Compares the rows of two folders, in any order, and overlooks the last digits of doubles. It
 * holds them in memory.
 */
public final class RowComparison {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
  private static final double TOLERANCE = 1e-9;

  /**
   * A sum that should be 0 may be a tiny number, so small numbers are compared as if they were this
   * large.
   */
  private static final double SMALLEST_SCALE = 1e-3;

  private static final int LONGEST_EXAMPLE = 200;

  private RowComparison() {}

  /** A row that only one folder has, for each that has one; empty if their rows are the same. */
  public static Optional<String> example(Path plain, Path other) {
    Map<String, Integer> surplus = new TreeMap<>();
    count(plain, 1, surplus);
    count(other, -1, surplus);
    // Rows that differ only in their numbers have one shape.
    Map<String, Collection<String>> lost = new TreeMap<>();
    List<String> gained = new ArrayList<>();
    surplus.forEach(
        (row, count) ->
            (count > 0 ? lost.computeIfAbsent(shape(row), shape -> new ArrayDeque<>()) : gained)
                .addAll(Collections.nCopies(Math.abs(count), row)));
    // One row without a match settles it.
    Optional<String> added =
        gained.stream()
            .filter(row -> !takeClose(row, lost.getOrDefault(shape(row), List.of())))
            .findFirst();
    Optional<String> missing =
        lost.values().stream()
            .flatMap(Collection::stream)
            .filter(row -> added.isEmpty() || gained.stream().noneMatch(each -> isClose(row, each)))
            .findFirst();
    String text =
        missing.map(row -> "  lost:   " + shorten(row) + "\n").orElse("")
            + added.map(row -> "  gained: " + shorten(row) + "\n").orElse("");
    return Optional.of(text.stripTrailing()).filter(lines -> !lines.isEmpty());
  }

  private static void count(Path folder, int sign, Map<String, Integer> surplus) {
    for (Path part : InputFiles.expand(folder.toString())) {
      try (InputStream in = Input.of(part).open()) {
        // In this encoding any bytes are text, and different bytes are different text.
        new String(in.readAllBytes(), ISO_8859_1)
            .lines()
            .forEach(row -> surplus.merge(row, sign, (a, b) -> a + b == 0 ? null : a + b));
      } catch (IOException e) {
        throw Failure.io("read " + part, e);
      }
    }
  }

  private static boolean takeClose(String row, Collection<String> candidates) {
    for (Iterator<String> each = candidates.iterator(); each.hasNext(); ) {
      if (isClose(row, each.next())) {
        each.remove();
        return true;
      }
    }
    return false;
  }

  private static boolean isClose(String a, String b) {
    Matcher first = NUMBER.matcher(a);
    Matcher second = NUMBER.matcher(b);
    while (first.find() && second.find()) {
      double x = Double.parseDouble(first.group());
      double y = Double.parseDouble(second.group());
      boolean whole = isWhole(first) && isWhole(second);
      boolean near = Math.abs(x - y) <= TOLERANCE * Math.max(SMALLEST_SCALE, Math.abs(x));
      if (!first.group().equals(second.group()) && (whole || !near)) {
        return false;
      }
    }
    return shape(a).equals(shape(b));
  }

  private static boolean isWhole(Matcher number) {
    return number.group(1) == null && number.group(2) == null;
  }

  private static String shape(String row) {
    return NUMBER.matcher(row).replaceAll("0");
  }

  private static String shorten(String row) {
    String start =
        row.length() <= LONGEST_EXAMPLE ? row : row.substring(0, LONGEST_EXAMPLE) + "...";
    return new String(start.getBytes(ISO_8859_1), UTF_8);
  }
}
