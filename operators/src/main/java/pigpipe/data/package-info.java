/** Batches of column vectors, and the boxed values that rare paths use. */
@NullMarked
package pigpipe.data;

import org.jspecify.annotations.NullMarked;
