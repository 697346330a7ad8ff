/** {@code pigpipe streaming}: the arguments of Hadoop Streaming, turned into a job to run here. */
@NullMarked
package pigpipe.toolkit.streaming;

import org.jspecify.annotations.NullMarked;
