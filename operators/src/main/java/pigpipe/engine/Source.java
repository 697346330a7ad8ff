package pigpipe.engine;

import org.jspecify.annotations.Nullable;

/** Hands out work in order. Only one thread at a time asks, so this should be the cheap part. */
@FunctionalInterface
public interface Source extends AutoCloseable {
  /** The next piece of work, or null when there is no more. */
  @Nullable Morsel next(Worker worker);

  @Override
  default void close() {}

  /** A piece of work, done side by side with others. */
  @FunctionalInterface
  interface Morsel {
    void run(Sink sink);
  }
}
