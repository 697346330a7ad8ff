/** The Pig Latin front end, which analyses statements into the steps of a script. */
@NullMarked
package pigpipe.toolkit.pig;

import org.jspecify.annotations.NullMarked;
