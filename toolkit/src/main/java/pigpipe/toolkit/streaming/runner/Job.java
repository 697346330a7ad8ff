package pigpipe.toolkit.streaming.runner;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A streaming job, apart from the way it was written down.
 *
 * @param inputs comma-separated lists of globs
 * @param reducer a command, {@code aggregate}, or null to store the sorted pairs as they are
 * @param environment variables for every task
 */
public record Job(
    List<String> inputs,
    String output,
    String mapper,
    @Nullable String combiner,
    @Nullable String reducer,
    List<Shipment> shipments,
    Map<String, String> environment,
    JobProperties properties) {

  int reducers() {
    return properties.count(Property.REDUCERS);
  }

  boolean aggregates() {
    return "aggregate".equalsIgnoreCase(reducer);
  }
}
