package pigpipe.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Reads Pig's text for tuples {@code (a,b)}, bags <code>{(a),(b)}</code> and maps {@code [k#v]}.
 */
final class ContainerParser {
  private final byte[] text;

  private ContainerParser(byte[] text) {
    this.text = text;
  }

  static @Nullable Object parse(byte[] text, Type type) {
    return new ContainerParser(text).value(0, text.length, type);
  }

  private @Nullable Object value(int from, int to, Type type) {
    if (from == to) {
      return null;
    }
    if (!type.kind().isContainer()) {
      return ValueParser.parse(Arrays.copyOfRange(text, from, to), Type.BYTEARRAY, type);
    }
    String brackets = type.is(Kind.TUPLE) ? "()" : type.is(Kind.BAG) ? "{}" : "[]";
    // Pig skips whatever comes before the opening bracket and after the closing one.
    int open = indexOf(brackets.charAt(0), from, to);
    List<Integer> cuts = open == to ? null : cuts(open, to, brackets.charAt(1));
    if (cuts == null) {
      return null;
    }
    return switch (type.kind()) {
      case TUPLE -> tuple(cuts, type.members());
      case BAG -> bag(cuts, Type.tuple(type.members()));
      default -> map(cuts, type.mapValue());
    };
  }

  /** The positions of the opening bracket, the commas at its level, and the closing bracket. */
  private @Nullable List<Integer> cuts(int open, int to, char closer) {
    var cuts = new ArrayList<>(List.of(open));
    int depth = 0;
    for (int at = open + 1; at < to; at++) {
      byte b = text[at];
      if (depth == 0 && (b == closer || b == ',')) {
        cuts.add(at);
        if (b == closer) {
          return cuts;
        }
      } else if (b == '(' || b == '{' || b == '[') {
        depth++;
      } else if (depth > 0 && (b == ')' || b == '}' || b == ']')) {
        depth--;
      }
    }
    return null;
  }

  private @Nullable Tuple tuple(List<Integer> cuts, Schema members) {
    int given = cuts.size() - 1;
    if (given < members.size()) {
      return null;
    }
    @Nullable Object[] fields = new Object[members.isKnown() ? members.size() : given];
    for (int i = 0; i < fields.length; i++) {
      int from = cuts.get(i) + 1;
      int to = cuts.get(i + 1);
      // In a tuple, though not in a map or a row, Pig reads empty text as empty rather than null.
      boolean emptyText = from == to && members.type(i).kind().isText();
      fields[i] =
          emptyText
              ? ValueParser.parse(new byte[0], Type.BYTEARRAY, members.type(i))
              : value(from, to, members.type(i));
    }
    return new Tuple(fields);
  }

  private Bag bag(List<Integer> cuts, Type tupleType) {
    var tuples = new ArrayList<Tuple>();
    for (int i = 1; i < cuts.size(); i++) {
      if (value(cuts.get(i - 1) + 1, cuts.get(i), tupleType) instanceof Tuple tuple) {
        tuples.add(tuple);
      }
    }
    return Bag.of(tuples);
  }

  private @Nullable Object map(List<Integer> cuts, Type valueType) {
    var map = new HashMap<String, @Nullable Object>();
    boolean empty = cuts.size() == 2 && cuts.get(0) + 1 == cuts.get(1);
    for (int i = 1; i < cuts.size() && !empty; i++) {
      int from = cuts.get(i - 1) + 1;
      int to = cuts.get(i);
      int hash = indexOf('#', from, to);
      if (hash == to || hash == from) {
        return null;
      }
      map.put(new String(text, from, hash - from, UTF_8), value(hash + 1, to, valueType));
    }
    return map;
  }

  private int indexOf(char wanted, int from, int to) {
    int at = from;
    while (at < to && text[at] != wanted) {
      at++;
    }
    return at;
  }
}
