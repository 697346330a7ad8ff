package pigpipe.aggregate;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Type;

/**
 * What an aggregate is, for one type of argument.
 *
 * @param input the type that the bag's first column is cast to; null if any will do
 * @param state the columns of a partial result
 */
public record Aggregate(
    String name,
    @Nullable Type input,
    Type result,
    List<Type> state,
    Supplier<Accumulator> accumulators) {}
