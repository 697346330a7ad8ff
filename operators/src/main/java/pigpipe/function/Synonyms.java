package pigpipe.function;

import java.util.List;
import java.util.Locale;
import pigpipe.function.pig.Numbers;

/** Other names of Pig's built-in functions: their typed classes, and piggybank's copies. */
final class Synonyms {
  private static final List<String> TYPES =
      List.of(
          "Int",
          "Long",
          "Float",
          "Double",
          "BigInteger",
          "BigDecimal",
          "String",
          "DateTime",
          "Bag",
          "Map",
          "Tuple",
          "Constant");
  private static final String MATH = Family.PIGGYBANK + "math.";

  private Synonyms() {}

  /** The usual name of a function that is not in a table under this one; else the name itself. */
  static String resolve(String name) {
    if (name.startsWith(MATH)) {
      return math(name.substring(MATH.length()), name);
    }
    if (name.startsWith(Family.PIGGYBANK)) {
      return piggybank(name.substring(Family.PIGGYBANK.length()), name);
    }
    String simple = name.startsWith(Family.PIG) ? name.substring(Family.PIG.length()) : name;
    return switch (simple) {
      case "ToDateISO", "ToDate2ARGS", "ToDate3ARGS" -> "ToDate";
      default ->
          switch (untyped(simple)) {
            case "Sum", "Avg", "Min", "Max", "Abs", "Round", "Size", "Concat" ->
                untyped(simple).toUpperCase(Locale.ROOT);
            case "RoundTo" -> "ROUND_TO";
            default -> name;
          };
    };
  }

  private static String math(String simple, String name) {
    return switch (untyped(simple)) {
      case "Max", "Min", "Signum", "Ulp", "Nextup" ->
          MATH + untyped(simple).toUpperCase(Locale.ROOT);
      case "Abs", "Round" -> untyped(simple).toUpperCase(Locale.ROOT);
      case "CopySign" -> MATH + "copySign";
      case "GetExponent" -> MATH + "getExponent";
      case "NextAfter" -> MATH + "nextAfter";
      default -> simple.equals("RANDOM") || Numbers.FAMILY.has(simple) ? simple : name;
    };
  }

  private static String piggybank(String rest, String name) {
    String simple = rest.substring(rest.indexOf('.') + 1);
    return switch (rest) {
      case "string.INDEXOF",
          "string.LOWER",
          "string.UPPER",
          "string.REPLACE",
          "string.SUBSTRING",
          "string.LcFirst",
          "string.UcFirst",
          "string.Trim",
          "stats.COR",
          "stats.COV",
          "util.ToBag",
          "util.ToTuple",
          "util.Top" ->
          simple.toUpperCase(Locale.ROOT);
      case "string.LASTINDEXOF" -> "LAST_INDEX_OF";
      case "string.RegexExtract" -> "REGEX_EXTRACT";
      case "string.RegexExtractAll" -> "REGEX_EXTRACT_ALL";
      case "string.Split" -> "STRSPLIT";
      case "string.HashFNV1", "string.HashFNV2" -> "HashFNV";
      default -> name;
    };
  }

  /** "Sum" for "LongSum"; empty if the name starts with no type. */
  private static String untyped(String name) {
    for (String type : TYPES) {
      if (name.startsWith(type)) {
        return name.substring(type.length());
      }
    }
    return "";
  }
}
