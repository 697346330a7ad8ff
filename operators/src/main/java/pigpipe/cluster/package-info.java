/** Runs the user's own Hadoop commands, to reach files that are not on this machine. */
@NullMarked
package pigpipe.cluster;

import org.jspecify.annotations.NullMarked;
