package pigpipe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;

/** Starts threads, and brings their failures back to the caller. */
public final class Threads {
  private static final long STACK_BYTES = 64L << 20;

  private Threads() {}

  /** Runs the tasks side by side and waits for all of them. */
  public static void runAll(List<? extends Runnable> tasks) {
    var failures = new ConcurrentLinkedQueue<Throwable>();
    var threads = new ArrayList<Thread>();
    for (Runnable task : tasks) {
      threads.add(start(() -> runNotingFailure(task, failures)));
    }
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException interrupted) {
      throw interrupted();
    }
    rethrow(failures.peek());
  }

  /** Waits for a task's result, or throws what it threw. */
  public static <T> T await(CompletableFuture<T> task) {
    try {
      return task.join();
    } catch (CompletionException failed) {
      rethrow(failed.getCause());
      throw failed;
    }
  }

  /** The failure of a thread that was interrupted while it waited. */
  public static Failure interrupted() {
    Thread.currentThread().interrupt();
    return Failure.run("interrupted");
  }

  /** Starts a thread that does not keep the process alive. */
  public static Thread start(Runnable task) {
    // A long script is a deep chain of sinks and of lazy batches.
    var thread = new Thread(null, task, "pigpipe-worker", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  private static void runNotingFailure(Runnable task, Queue<Throwable> failures) {
    try {
      task.run();
    } catch (Throwable failure) {
      failures.add(failure);
    }
  }
}
