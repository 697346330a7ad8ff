/** The formats of Piggybank, Pig's library of contributed code, with their quirks. */
@NullMarked
package pigpipe.format.piggybank;

import org.jspecify.annotations.NullMarked;
