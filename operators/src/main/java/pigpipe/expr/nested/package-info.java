/** The operators of a nested block, as expressions from bags to bags. */
@NullMarked
package pigpipe.expr.nested;

import org.jspecify.annotations.NullMarked;
