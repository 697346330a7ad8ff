/** Hive's types, and how their values are read, converted, printed and hashed. */
@NullMarked
package pigpipe.hive;

import org.jspecify.annotations.NullMarked;
