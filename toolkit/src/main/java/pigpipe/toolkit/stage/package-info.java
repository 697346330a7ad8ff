/** Cuts a data flow at its keyed operators into stages, each of which is one MapReduce job. */
@NullMarked
package pigpipe.toolkit.stage;

import org.jspecify.annotations.NullMarked;
