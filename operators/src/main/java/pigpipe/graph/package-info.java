/**
 * Graphs of operators: the plan that the front ends build, and the executor that runs it in one
 * process.
 */
@NullMarked
package pigpipe.graph;

import org.jspecify.annotations.NullMarked;
