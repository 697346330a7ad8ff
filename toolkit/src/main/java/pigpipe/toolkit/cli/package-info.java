/** The {@code pigpipe} command. */
@NullMarked
package pigpipe.toolkit.cli;

import org.jspecify.annotations.NullMarked;
