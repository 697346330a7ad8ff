/** Runs a job in the ways that Hadoop might, and tells whether its rows depend on them. */
@NullMarked
package pigpipe.toolkit.streaming.verify;

import org.jspecify.annotations.NullMarked;
