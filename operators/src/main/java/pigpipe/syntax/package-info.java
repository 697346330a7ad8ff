/**
 * The expression language, from text to typed trees. The grammar's parse tree is read into untyped
 * {@code Term}s, and {@link pigpipe.syntax.Resolver} gives those their columns, types and casts.
 */
@NullMarked
package pigpipe.syntax;

import org.jspecify.annotations.NullMarked;
