/** Runs users' classes that were compiled against Apache Pig, whose jars only this module sees. */
@NullMarked
package pigpipe.bridge;

import org.jspecify.annotations.NullMarked;
