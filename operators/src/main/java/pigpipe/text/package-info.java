/** Values as text: finding fields, and parsing and printing them by Pig's rules. */
@NullMarked
package pigpipe.text;

import org.jspecify.annotations.NullMarked;
