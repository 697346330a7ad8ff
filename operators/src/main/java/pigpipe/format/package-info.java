/** Where rows come from and go to, and the text formats that they have there. */
@NullMarked
package pigpipe.format;

import org.jspecify.annotations.NullMarked;
