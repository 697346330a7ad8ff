package pigpipe.engine;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Keeps the start of a process's first long passes on one thread. Until the JIT has compiled their
 * loops, more threads would only take its core and fight over the counters that it profiles with.
 */
final class WarmUp {
  private static final long NANOS = 70_000_000;
  private static final AtomicInteger COLD_PASSES = new AtomicInteger(3);

  private final long start = System.nanoTime();
  private boolean isOver;

  boolean isOver() {
    if (!isOver && System.nanoTime() - start > NANOS) {
      isOver = true;
      COLD_PASSES.decrementAndGet();
    }
    return isOver || COLD_PASSES.get() <= 0;
  }
}
