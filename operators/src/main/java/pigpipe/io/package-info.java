/** Local files as Pig and Hadoop treat them: globs, folders of parts, compression, safe output. */
@NullMarked
package pigpipe.io;

import org.jspecify.annotations.NullMarked;
