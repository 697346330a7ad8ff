/**
 * Aggregates whose partial results can be merged, so that they serve bags, hash tables and
 * combiners.
 */
@NullMarked
package pigpipe.aggregate;

import org.jspecify.annotations.NullMarked;
