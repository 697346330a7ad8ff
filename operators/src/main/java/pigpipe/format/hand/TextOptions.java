package pigpipe.format.hand;

import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pigpipe.format.Input;
import pigpipe.format.Syntax;
import pigpipe.io.Compression;
import pigpipe.text.QuoteRules;

/**
 * What the flags of an operator say about its text.
 *
 * @param delimiter null for the usual one: a comma in CSV, otherwise a tab
 * @param skip how many lines come before each file's header or rows
 * @param nullText what stands for null, beside an empty field
 */
public record TextOptions(
    Quoting quoting,
    @Nullable Byte delimiter,
    boolean header,
    long skip,
    @Nullable Charset encoding,
    @Nullable String nullText,
    boolean trims,
    boolean decimalComma,
    boolean keepsBlank) {
  /** Whether double quotes enclose fields. */
  public enum Quoting {
    CSV,
    NONE,
    BY_FILE_NAME
  }

  Syntax syntaxOf(Input input) {
    String name = input.location().toLowerCase(Locale.ROOT);
    String unpacked =
        Compression.of(name) == Compression.NONE ? name : name.substring(0, name.lastIndexOf('.'));
    boolean namedCsv = unpacked.endsWith(".csv");
    boolean quoted = quoting == Quoting.CSV || (quoting == Quoting.BY_FILE_NAME && namedCsv);
    return new Syntax(
        delimiterOr(quoted || namedCsv ? ',' : '\t'),
        true,
        !quoted ? null : trims ? QuoteRules.TRIMMED : QuoteRules.STANDARD);
  }

  byte delimiterOr(char usual) {
    return delimiter == null ? (byte) usual : delimiter;
  }
}
