/**
 * HiveQL's functions. Pig expressions call them as hive.NAME, and their signatures use Hive's
 * types.
 */
@NullMarked
package pigpipe.function.hive;

import org.jspecify.annotations.NullMarked;
