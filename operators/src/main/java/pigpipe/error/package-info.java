/** Errors that say where, what, and what to do next. */
@NullMarked
package pigpipe.error;

import org.jspecify.annotations.NullMarked;
