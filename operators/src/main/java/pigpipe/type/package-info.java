/** Types and schemas. */
@NullMarked
package pigpipe.type;

import org.jspecify.annotations.NullMarked;
