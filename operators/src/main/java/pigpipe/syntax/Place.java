package pigpipe.syntax;

import org.antlr.v4.runtime.Token;
import pigpipe.error.Failure;
import pigpipe.error.Position;

/** Where a term stands. Its line and column are worked out only if a message needs them. */
record Place(Span span, Token token) {
  Position position() {
    return span.position(token);
  }

  Failure error(String what) {
    return Failure.usage(what).at(position());
  }
}
