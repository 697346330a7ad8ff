/** Sorting lines and holding rows, in memory as far as the budget allows and on disk beyond it. */
@NullMarked
package pigpipe.sort;

import org.jspecify.annotations.NullMarked;
