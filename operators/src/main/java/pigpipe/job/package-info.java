/** {@code pig-job}: the work around a planned script's pipelines that would be clumsy in sh. */
@NullMarked
package pigpipe.job;

import org.jspecify.annotations.NullMarked;
