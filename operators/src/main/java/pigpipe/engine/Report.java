package pigpipe.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a run read, wrote and turned into null. Threads may share it. */
public final class Report {
  private final Map<String, Long> read = new LinkedHashMap<>();
  private final Map<String, Long> written = new LinkedHashMap<>();
  private final Map<String, Problem> problems = new LinkedHashMap<>();

  /**
   * Something that happened to some rows without stopping the run.
   *
   * @param first the place and text of the first case
   */
  public record Problem(long count, String first) {}

  public synchronized void addRead(String input, long rows) {
    read.put(input, read.getOrDefault(input, 0L) + rows);
  }

  public synchronized void addWritten(String output, long rows) {
    written.put(output, written.getOrDefault(output, 0L) + rows);
  }

  /** {@code what} reads well before a count, as in "cost: not a double, made null". */
  public synchronized void addProblem(String what, long count, String example) {
    Problem earlier = problems.get(what);
    problems.put(
        what,
        earlier == null
            ? new Problem(count, example)
            : new Problem(earlier.count() + count, earlier.first()));
  }

  /** Adds the report of a later flow. An input that both have read counts once. */
  public synchronized void addFlow(Report flow) {
    for (Map.Entry<String, Long> input : flow.read().entrySet()) {
      read.put(input.getKey(), Math.max(input.getValue(), read.getOrDefault(input.getKey(), 0L)));
    }
    written.putAll(flow.written());
    for (Map.Entry<String, Problem> entry : flow.problems().entrySet()) {
      Problem earlier = problems.get(entry.getKey());
      Problem later = entry.getValue();
      long counted = earlier != null && earlier.first().equals(later.first()) ? earlier.count() : 0;
      addProblem(entry.getKey(), Math.max(0, later.count() - counted), later.first());
    }
  }

  public synchronized boolean hasProblem(String what) {
    return problems.containsKey(what);
  }

  public synchronized Map<String, Long> read() {
    return new LinkedHashMap<>(read);
  }

  public synchronized Map<String, Long> written() {
    return new LinkedHashMap<>(written);
  }

  /** Sorted, because threads meet the problems in no fixed order. */
  public synchronized Map<String, Problem> problems() {
    return new TreeMap<>(problems);
  }
}
