/**
 * Files as people save them: headers, quotes, character sets, and checks against misreading them.
 */
@NullMarked
package pigpipe.format.hand;

import org.jspecify.annotations.NullMarked;
