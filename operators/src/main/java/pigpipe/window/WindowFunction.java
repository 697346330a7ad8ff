package pigpipe.window;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;

/** Gives a value for each row of a partition, in order. */
@FunctionalInterface
public interface WindowFunction {
  void compute(Bag partition, Consumer<@Nullable Object> out);
}
