/**
 * Runs work on all cores: threads take morsels of input in turn, and what must happen in order
 * does.
 */
@NullMarked
package pigpipe.engine;

import org.jspecify.annotations.NullMarked;
