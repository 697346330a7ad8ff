/** What a Pig script does to files and settings, and in which order. */
@NullMarked
package pigpipe.toolkit.pig.effect;

import org.jspecify.annotations.NullMarked;
