package pigpipe.toolkit.conformance;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The differences that a case allows, as its {@code -- check:} words state them. */
record Tolerance(List<String> checks) {
  /** Hive's arrays and maps keep their order. */
  static final String ORDERED_MEMBERS = "ordered-members";

  private static final String OPENERS = "({[";
  private static final String CLOSERS = ")}]";
  private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");
  private static final Pattern SCHEMA = Pattern.compile("\\w+: \\{.*\\}");
  private static final MathContext TEN_DIGITS = new MathContext(10, RoundingMode.HALF_EVEN);

  /** Rewrites rows so that two results are equal just when they differ only as allowed. */
  List<String> canonical(List<String> rows) {
    Stream<String> tidy = rows.stream().map(this::roundDecimals).map(this::sortMembers);
    return (checks.contains("ordered") ? tidy : tidy.sorted()).toList();
  }

  private String roundDecimals(String row) {
    return checks.contains("approximate")
        ? DECIMAL.matcher(row).replaceAll(number -> round(Double.parseDouble(number.group())))
        : row;
  }

  private static String round(double value) {
    boolean hasDigits = value != 0 && Double.isFinite(value);
    return Double.toString(hasDigits ? new BigDecimal(value, TEN_DIGITS).doubleValue() : value);
  }

  /** Sorts the entries of maps and, unless their order counts, the tuples of bags. */
  private String sortMembers(String row) {
    if (checks.contains(ORDERED_MEMBERS) || SCHEMA.matcher(row).matches()) {
      return row;
    }
    Container whole = new Container(-1);
    Deque<Container> open = new ArrayDeque<>(List.of(whole));
    for (char c : row.toCharArray()) {
      Container inner = open.element();
      if (OPENERS.indexOf(c) >= 0) {
        open.push(new Container(OPENERS.indexOf(c)));
      } else if (inner != whole && c == CLOSERS.charAt(inner.kind)) {
        open.pop();
        boolean unordered = c == ']' || (c == '}' && !checks.contains("ordered-bags"));
        open.element().member.append(inner.close(unordered));
      } else if (inner != whole && c == ',') {
        inner.endMember();
      } else {
        inner.member.append(c);
      }
    }
    // Brackets that do not balance are plain text.
    return open.size() == 1 ? whole.member.toString() : row;
  }

  /** A tuple, bag or map whose closing bracket is still to come. */
  private static final class Container {
    private final int kind;
    private final List<String> members = new ArrayList<>();
    private final StringBuilder member = new StringBuilder();

    Container(int kind) {
      this.kind = kind;
    }

    void endMember() {
      members.add(member.toString());
      member.setLength(0);
    }

    String close(boolean unordered) {
      endMember();
      if (unordered) {
        Collections.sort(members);
      }
      return OPENERS.charAt(kind) + String.join(",", members) + CLOSERS.charAt(kind);
    }
  }
}
