/** The files of Hive's tables, in each of the SerDes that hold text. */
@NullMarked
package pigpipe.format.hive;

import org.jspecify.annotations.NullMarked;
