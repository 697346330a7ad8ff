/** The interactive shell, which Pig calls Grunt. */
@NullMarked
package pigpipe.toolkit.interactive;

import org.jspecify.annotations.NullMarked;
