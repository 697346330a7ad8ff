package pigpipe.engine;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;

/**
 * Pushes all of one source through a sink on each thread. Of several failures the one that comes
 * first in the input is thrown, so an error does not depend on the thread count.
 */
public final class Pass {
  /** Each thread has buffers of its own, so a small heap gets few. */
  private static final long MAX_THREADS =
      Math.max(2, Runtime.getRuntime().maxMemory() / (24 << 20));

  private final Run run;
  private final Source source;
  private final Function<Worker, Sink> sinks;
  private final BooleanSupplier satisfied;
  private final Sequencer sequencer = new Sequencer();
  private final Queue<Runnable> closers = new ConcurrentLinkedQueue<>();
  private final WarmUp warmUp = new WarmUp();
  private int started;
  private boolean exhausted;

  private Pass(Run run, Source source, Function<Worker, Sink> sinks, BooleanSupplier satisfied) {
    this.run = run;
    this.source = source;
    this.sinks = sinks;
    this.satisfied = satisfied;
  }

  /** Runs until the source ends or {@code satisfied} says that no more rows are wanted. */
  public static void run(
      Run run, Source source, Function<Worker, Sink> sinks, BooleanSupplier satisfied) {
    try (source) {
      var pass = new Pass(run, source, sinks, satisfied);
      pass.startWorker();
      // A worker may be blocked on input that nobody wants any more, so none is joined.
      Threads.rethrow(pass.sequencer.awaitEnd());
      Threads.runAll(List.copyOf(pass.closers));
    }
  }

  private void startWorker() {
    started++;
    Threads.start(this::work);
  }

  private void work() {
    var worker = new Worker(run, sequencer, satisfied);
    try {
      Sink sink = null;
      for (Source.Morsel morsel = next(worker); morsel != null; morsel = next(worker)) {
        if (sink == null) {
          sink = sinks.apply(worker);
          closers.add(worker::close);
        }
        runInTurnIfFailing(morsel, sink, worker);
        sequencer.finish(worker.morsel(), worker.takePending());
        if (satisfied.getAsBoolean()) {
          sequencer.close();
        }
      }
    } catch (Throwable failure) {
      sequencer.fail(failure);
    }
  }

  private static void runInTurnIfFailing(Source.Morsel morsel, Sink sink, Worker worker) {
    try {
      morsel.run(sink);
    } catch (Failure failure) {
      worker.awaitTurn();
      throw failure;
    }
  }

  private synchronized Source.@Nullable Morsel next(Worker worker) {
    Source.Morsel morsel;
    try {
      morsel = exhausted ? null : source.next(worker);
      exhausted = morsel == null;
    } catch (Failure failure) {
      exhausted = true;
      morsel =
          sink -> {
            throw failure;
          };
    }
    long number = morsel == null ? -1 : sequencer.issue();
    if (number < 0) {
      exhausted = true;
      sequencer.close();
      return null;
    }
    worker.begin(number);
    // Each morsel brings one more thread, so a small input does not pay for many.
    if (started < Math.min(MAX_THREADS, run.settings().threads()) && warmUp.isOver()) {
      startWorker();
    }
    return morsel;
  }
}
