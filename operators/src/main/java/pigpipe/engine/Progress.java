package pigpipe.engine;

import java.util.concurrent.TimeUnit;

/** A line on the terminal that shows how far a long run has come. */
public final class Progress implements AutoCloseable {
  private static final long QUIET_MILLIS = 2000;
  private static final long INTERVAL_MILLIS = 500;

  /** A run that has read less is waiting for its input, not working. */
  private static final long LEAST_BYTES = 10_000_000;

  private static final String ERASE_LINE = "\r\033[K";

  private final String program;
  private final Run run;
  private final long start = System.nanoTime();
  private boolean shown;
  private boolean closed;

  private Progress(String program, Run run) {
    this.program = program;
    this.run = run;
  }

  /** Java cannot tell where stderr leads, so the launcher says when it is a terminal. */
  public static Progress of(String program, Run run) {
    var progress = new Progress(program, run);
    if (Boolean.getBoolean("pigpipe.terminal")) {
      Threads.start(progress::watch);
    }
    return progress;
  }

  /** Ends the line before rows are written, unless they go to a file: others may show them. */
  public void yieldToRows() {
    if (!Boolean.getBoolean("pigpipe.stdoutIsFile")) {
      close();
    }
  }

  @Override
  public synchronized void close() {
    System.err.print(shown && !closed ? ERASE_LINE : "");
    closed = true;
  }

  private void watch() {
    try {
      Thread.sleep(QUIET_MILLIS);
      while (draw()) {
        Thread.sleep(INTERVAL_MILLIS);
      }
    } catch (InterruptedException e) {
      close();
    }
  }

  private synchronized boolean draw() {
    if (!closed && run.bytesRead() >= LEAST_BYTES) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
      System.err.print(
          ERASE_LINE
              + program
              + ": "
              + run.bytesRead() / 1_000_000
              + " MB read, "
              + seconds
              + " s\r");
      shown = true;
    }
    return !closed;
  }
}
