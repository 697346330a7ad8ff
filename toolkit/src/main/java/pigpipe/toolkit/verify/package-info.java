/** Finds what would go wrong with a script only on a cluster. */
@NullMarked
package pigpipe.toolkit.verify;

import org.jspecify.annotations.NullMarked;
