/** The built-in functions, by family, and the table that finds them. */
@NullMarked
package pigpipe.function;

import org.jspecify.annotations.NullMarked;
