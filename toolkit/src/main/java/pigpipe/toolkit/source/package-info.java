/** A script's text, which remembers where each character was written. */
@NullMarked
package pigpipe.toolkit.source;

import org.jspecify.annotations.NullMarked;
