package pigpipe.graph;

import org.jspecify.annotations.Nullable;

/**
 * How a script asks for a step to be spread over a cluster. The rows do not depend on it.
 *
 * @param parallel the number of reducers, or 0 if none is given
 * @param method what USING names, such as "skewed"; empty if nothing
 * @param partitioner the class that PARTITION BY names
 */
public record Hints(int parallel, String method, @Nullable String partitioner) {
  public static final Hints NONE = new Hints(0, "", null);
}
