package pigpipe.text;

/** The readings of quotes in CSV. They agree on well-formed text that has one record to a line. */
public enum QuoteRules {
  /** RFC 4180. A quote inside a field that did not start with one is data. */
  STANDARD,
  /** Piggybank's CSVExcelStorage: a quote opens anywhere, and a line end closes it. */
  EXCEL,
  /** The same with YES_MULTILINE: only a quote at the end of a line, or a delimiter, closes it. */
  EXCEL_MULTILINE,
  /** Piggybank's CSVLoader, which drops a last field that is empty. */
  CSV_LOADER;

  public boolean spansLines() {
    return this == STANDARD || this == EXCEL_MULTILINE;
  }
}
