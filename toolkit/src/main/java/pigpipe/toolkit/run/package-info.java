/** Runs a script's steps. */
@NullMarked
package pigpipe.toolkit.run;

import org.jspecify.annotations.NullMarked;
