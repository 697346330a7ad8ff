/**
 * The warehouse: tables' definitions as text files, and the changes that scripts make to them and
 * to their rows.
 */
@NullMarked
package pigpipe.catalog;

import org.jspecify.annotations.NullMarked;
