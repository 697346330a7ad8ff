package pigpipe.function;

import java.util.Map;
import java.util.WeakHashMap;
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
}
