package pigpipe.function;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import pigpipe.engine.Context;
import pigpipe.engine.Run;

/** A value that each run makes for itself when it first needs it, and that its threads share. */
public final class PerRun<T> {
  private final Map<Run, T> values = new WeakHashMap<>();
  private final Supplier<T> maker;

  public PerRun(Supplier<T> maker) {
    this.maker = maker;
  }

  public synchronized T get(Context context) {
    return values.computeIfAbsent(context.run(), run -> maker.get());
  }

  /** As {@link #get}; the value is closed when the run ends. */
  public synchronized T get(Context context, Consumer<T> closer) {
    boolean isNew = !values.containsKey(context.run());
    T value = get(context);
    if (isNew) {
      context.run().atEnd(() -> closer.accept(value));
    }
    return value;
  }
}
