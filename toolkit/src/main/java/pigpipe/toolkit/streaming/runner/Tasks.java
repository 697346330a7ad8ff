package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs tasks on several threads. The first failure stops the others and is passed on. */
final class Tasks {
  /** A piece of work, known by its number. */
  interface Work {
    void run(int number) throws IOException, InterruptedException;
  }

  private Tasks() {}

  @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands the futures back.
  static void runAll(int count, int threads, Work work) throws IOException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      CompletionService<Integer> finished = new ExecutorCompletionService<>(pool);
      for (int i = 0; i < count; i++) {
        int number = i;
        finished.submit(
            () -> {
              work.run(number);
              return number;
            });
      }
      for (int i = 0; i < count; i++) {
        finished.take().get();
      }
    } catch (ExecutionException e) {
      throw rethrow(e.getCause() == null ? e : e.getCause());
    } finally {
      pool.shutdownNow();
      // Nothing may still write to the job's folders when they are removed.
      pool.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  /** Throws another thread's unchecked exception, or gives its I/O error to be thrown. */
  static IOException rethrow(Throwable failure) {
    if (failure instanceof RuntimeException unchecked) {
      throw unchecked;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof IOException io ? io : new IOException(failure);
  }
}
