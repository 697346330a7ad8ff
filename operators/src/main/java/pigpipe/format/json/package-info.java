/** JSON lines, and the schema files that Pig keeps beside stored rows. */
@NullMarked
package pigpipe.format.json;

import org.jspecify.annotations.NullMarked;
