/** Functions over the ordered rows of one partition, which may be larger than memory. */
@NullMarked
package pigpipe.window;

import org.jspecify.annotations.NullMarked;
