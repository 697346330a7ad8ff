/** Runs Pig Latin from a Java program. It keeps no global state and never ends the process. */
@NullMarked
package pigpipe.toolkit.api;

import org.jspecify.annotations.NullMarked;
