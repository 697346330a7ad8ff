/** The grammar of one Pig Latin statement, and the words for its syntax errors. */
@NullMarked
package pigpipe.toolkit.pig.syntax;

import org.jspecify.annotations.NullMarked;
