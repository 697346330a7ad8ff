/** Python 2 functions, run by Jython in pigpipe's own process. */
@NullMarked
package pigpipe.jython;

import org.jspecify.annotations.NullMarked;
