/** The text layer of a Pig script: parameters, macros, and the cut into statements. */
@NullMarked
package pigpipe.toolkit.pig.grunt;

import org.jspecify.annotations.NullMarked;
