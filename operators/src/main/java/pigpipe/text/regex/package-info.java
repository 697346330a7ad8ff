/** Java's regular expressions, matched on the bytes of a column without making strings. */
@NullMarked
package pigpipe.text.regex;

import org.jspecify.annotations.NullMarked;
