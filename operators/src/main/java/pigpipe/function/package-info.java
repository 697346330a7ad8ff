/** Binds calls to functions. The built-in ones are in the packages below, a family to a class. */
@NullMarked
package pigpipe.function;

import org.jspecify.annotations.NullMarked;
