package pigpipe.toolkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

/** What a finished process left: its exit status and what it printed. */
public record Outcome(int status, byte[] stdoutBytes, String stderr) {
  public String stdout() {
    return new String(stdoutBytes, UTF_8);
  }
}
