/**
 * Tables as both languages see them: the catalog during analysis, and the steps that loads and
 * stores of tables need.
 */
@NullMarked
package pigpipe.toolkit.tables;

import org.jspecify.annotations.NullMarked;
