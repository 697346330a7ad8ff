/**
 * The functions of piggybank, under their class names. Those that Pig also has are synonyms of
 * Pig's.
 */
@NullMarked
package pigpipe.function.piggybank;

import org.jspecify.annotations.NullMarked;
