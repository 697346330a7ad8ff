package pigpipe.text;

import org.apache.commons.csv.CSVFormat;

/** The readings of quotes in CSV. They agree on well-formed text that has one record to a line. */
public enum QuoteRules {
  /** RFC 4180. */
  STANDARD,
  /** The same, but spaces may stand before a quote. */
  TRIMMED,
  /** Piggybank's CSVExcelStorage: text may follow a quote, and a line end closes an open one. */
  EXCEL,
  /** The same with YES_MULTILINE, under which every line end inside quotes is a line feed. */
  EXCEL_MULTILINE,
  /** Piggybank's CSVLoader: as EXCEL, but it drops a last field that has no text. */
  CSV_LOADER;

  public boolean spansLines() {
    return isStrict() || this == EXCEL_MULTILINE;
  }

  boolean isStrict() {
    return this == STANDARD || this == TRIMMED;
  }

  CSVFormat format(byte delimiter, boolean allowsTextAfterQuote) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter((char) (delimiter & 0xFF))
        .setIgnoreSurroundingSpaces(this == TRIMMED)
        .setTrailingData(allowsTextAfterQuote)
        .setLenientEof(true)
        .get();
  }
}
