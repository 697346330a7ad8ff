/** Writes a script's stages as POSIX sh, to print or as a job folder, and runs that folder. */
@NullMarked
package pigpipe.toolkit.shell;

import org.jspecify.annotations.NullMarked;
