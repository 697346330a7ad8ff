/** Typed expressions, evaluated a batch at a time, that print as the text that they parse from. */
@NullMarked
package pigpipe.expr;

import org.jspecify.annotations.NullMarked;
