/**
 * Users' own code: functions in Python and in Java, and the classes of jars that were built for
 * Apache Pig.
 */
@NullMarked
package pigpipe.user;

import org.jspecify.annotations.NullMarked;
