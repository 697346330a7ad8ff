/**
 * The relational operators. Each is a record that says what to do, and starts a task that does it.
 */
@NullMarked
package pigpipe.operator;

import org.jspecify.annotations.NullMarked;
