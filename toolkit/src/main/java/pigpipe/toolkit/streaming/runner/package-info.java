/** Runs a Hadoop Streaming job on this machine, and gives the rows that Hadoop would. */
@NullMarked
package pigpipe.toolkit.streaming.runner;

import org.jspecify.annotations.NullMarked;
