/** Pig Latin's relational statements, as nodes of the plan. */
@NullMarked
package pigpipe.toolkit.pig.relation;

import org.jspecify.annotations.NullMarked;
