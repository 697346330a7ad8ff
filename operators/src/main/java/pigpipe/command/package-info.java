/** The operators as commands: from words to a graph, and from a graph back to words. */
@NullMarked
package pigpipe.command;

import org.jspecify.annotations.NullMarked;
