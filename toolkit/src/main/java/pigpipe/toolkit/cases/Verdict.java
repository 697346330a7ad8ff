package pigpipe.toolkit.cases;

import java.time.Duration;

/**
 * How one case ended.
 *
 * @param problem the difference or the error; empty if it passed
 * @param isError whether it could not be run to its end
 */
public record Verdict(String name, String problem, boolean isError, Duration time) {
  public boolean passed() {
    return problem.isEmpty();
  }
}
