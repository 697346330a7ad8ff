/** The lossless text between stages, and keys whose byte order is the order of their values. */
@NullMarked
package pigpipe.codec;

import org.jspecify.annotations.NullMarked;
