package pigpipe.format;

import org.jspecify.annotations.Nullable;
import pigpipe.text.QuoteRules;

/**
 * How text is cut into records and fields.
 *
 * @param delimiter a line feed for lines that have no fields
 * @param crEndsLine whether CR and CRLF end a line too
 * @param quotes null if quotes are data
 */
public record Syntax(byte delimiter, boolean crEndsLine, @Nullable QuoteRules quotes) {
  /** Each line is one field. */
  public static final Syntax LINES = new Syntax((byte) '\n', true, null);

  /** The text between stages, in which a CR is data. */
  static final Syntax STAGE = new Syntax((byte) '\t', false, null);

  public boolean spansLines() {
    return quotes != null && quotes.spansLines();
  }
}
