/** Changes a data flow into one that gives the same rows with less work. */
@NullMarked
package pigpipe.toolkit.rewrite;

import org.jspecify.annotations.NullMarked;
