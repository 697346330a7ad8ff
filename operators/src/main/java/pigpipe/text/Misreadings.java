package pigpipe.text;

import java.util.List;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Tells from a piece of text how a file may have been misread, and which flag would mend that. */
public final class Misreadings {
  private static final List<Character> USUAL_DELIMITERS = List.of('\t', ';', ',', '|');

  private Misreadings() {}

  /** What to do about a value that is not of its type. */
  public static String ofValue(String text, Type wanted, boolean isOnFirstLine) {
    String value = text.strip();
    boolean isNumber = wanted.kind().isNumber();
    if (isNumber && value.matches("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d*)?")) {
      return "If the comma marks decimals, pass --decimal-comma. If it marks thousands, remove it: REPLACE(column, ',', '').";
    } else if (isNumber && value.matches("[-+]?[\\d.]*,\\d+")) {
      return "It has a decimal comma. Pass --decimal-comma.";
    } else if (isNumber && value.matches("[-+]?\\d*\\.\\d+")) {
      return "It has a fraction. Declare the column as double.";
    } else if (value.matches("(?i)#?n/?a|nan|null|none|nil|\\\\N|[-?.]|")) {
      return "If it stands for a missing value, pass --null '"
          + text
          + "'. --lenient reads every bad value as null.";
    } else if (isOnFirstLine && !value.matches(".*\\d.*")) {
      return "If that line is a header, pass -H. If it is a title, pass --skip 1.";
    }
    if (wanted.is(Kind.BIGDECIMAL) && value.matches("\\p{L}.*|\\d+[-/:]\\d.*")) {
      return "To use the column as text, as in the MAX of dates, cast it: (chararray) column. --lenient reads such values as null.";
    }
    return "Correct the value, or pass --lenient to read such values as null.";
  }

  /** What to do about a row that lacks a field, given its first field. */
  public static String ofShortRow(String firstField, int width, boolean isOnFirstLine) {
    char other = width == 1 ? likelyDelimiter(firstField) : 0;
    String lenient = "--lenient reads missing fields as null.";
    if (other != 0) {
      return ofDelimiter(other) + " " + lenient;
    }
    return isOnFirstLine
        ? "If that line is a title, pass --skip 1. Positions start at $0. " + lenient
        : "The row is short. " + lenient;
  }

  /** The usual delimiter that the text holds most often, or 0. */
  public static char likelyDelimiter(String text) {
    char likely = 0;
    long most = 0;
    for (char candidate : USUAL_DELIMITERS) {
      long count = count(text, candidate);
      if (count > most) {
        most = count;
        likely = candidate;
      }
    }
    return likely;
  }

  public static long count(String text, char wanted) {
    return text.chars().filter(c -> c == wanted).count();
  }

  public static String ofDelimiter(char delimiter) {
    return switch (delimiter) {
      case ',' -> "If commas separate the fields, pass --csv.";
      case ';' -> "If semicolons separate the fields, pass --csv -d ';'.";
      case '\t' -> "If tabs separate the fields, pass -d '\\t'.";
      default -> "If " + delimiter + " separates the fields, pass -d '" + delimiter + "'.";
    };
  }
}
