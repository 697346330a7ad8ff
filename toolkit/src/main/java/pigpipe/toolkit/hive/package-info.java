/**
 * The HiveQL front end. It keeps Hive's types to itself, and builds the same graphs as Pig Latin
 * does.
 */
@NullMarked
package pigpipe.toolkit.hive;

import org.jspecify.annotations.NullMarked;
