/**
 * Shows people what a script does: its plan, example rows at each step, and the report of a run.
 */
@NullMarked
package pigpipe.toolkit.inspect;

import org.jspecify.annotations.NullMarked;
