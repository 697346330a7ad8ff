/**
 * Chooses a few real rows with which every step of a script has work to do, and runs scripts on
 * other files than their own.
 */
@NullMarked
package pigpipe.toolkit.sample;

import org.jspecify.annotations.NullMarked;
