/** The built-in functions of Apache Pig. */
@NullMarked
package pigpipe.function.pig;

import org.jspecify.annotations.NullMarked;
