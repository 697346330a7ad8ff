package pigpipe.type;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The fields of a row or tuple. Rows with an unknown schema are untyped and of any width. */
public final class Schema {
  public static final Schema UNKNOWN = new Schema(List.of(), false);

  private final List<Field> fields;
  private final boolean known;

  /** The positions of each name and of each of its endings after "::". It is made on first use. */
  private volatile @Nullable Map<String, List<Integer>> positions;

  private Schema(List<Field> fields, boolean known) {
    this.fields = fields;
    this.known = known;
  }

  public static Schema of(List<Field> fields) {
    return new Schema(List.copyOf(fields), true);
  }

  public static Schema of(Field... fields) {
    return of(List.of(fields));
  }

  /** A schema of fields without names. */
  public static Schema ofTypes(List<Type> types) {
    var fields = new ArrayList<Field>();
    for (Type type : types) {
      fields.add(new Field(null, type));
    }
    return of(fields);
  }

  /** The fields of all the schemas in turn; unknown if any of them is. */
  public static Schema concat(List<Schema> schemas) {
    var fields = new ArrayList<Field>();
    for (Schema schema : schemas) {
      if (!schema.known) {
        return UNKNOWN;
      }
      fields.addAll(schema.fields);
    }
    return of(fields);
  }

  public boolean isKnown() {
    return known;
  }

  public List<Field> fields() {
    return fields;
  }

  public int size() {
    return fields.size();
  }

  /** The field at a position; past the known fields it is unnamed and untyped. */
  public Field field(int index) {
    return index < fields.size() ? fields.get(index) : new Field(null, Type.BYTEARRAY);
  }

  public Type type(int index) {
    return field(index).type();
  }

  /** What messages call a column: its name, or else its position. */
  public String label(int index) {
    String name = field(index).name();
    return name == null ? "$" + index : name;
  }

  /** The positions that a name can mean: the fields so named, or else those ending in "::name". */
  public List<Integer> find(String name) {
    var exact = new ArrayList<Integer>();
    List<Integer> found = positions().getOrDefault(name, List.of());
    for (int position : found) {
      if (name.equals(fields.get(position).name())) {
        exact.add(position);
      }
    }
    return exact.isEmpty() ? new ArrayList<>(found) : exact;
  }

  private Map<String, List<Integer>> positions() {
    Map<String, List<Integer>> index = positions;
    if (index == null) {
      index = new HashMap<>();
      for (int i = 0; i < fields.size(); i++) {
        String ending = fields.get(i).name();
        while (ending != null) {
          index.putIfAbsent(ending, new ArrayList<>());
          requireNonNull(index.get(ending)).add(i);
          int prefix = ending.indexOf("::");
          ending = prefix < 0 ? null : ending.substring(prefix + 2);
        }
      }
      positions = index;
    }
    return index;
  }

  /** The shortest text that means this column in an expression. */
  public String reference(int index) {
    String name = field(index).name();
    if (name != null) {
      int start = name.length();
      do {
        start = name.lastIndexOf("::", start - 1);
        String candidate = name.substring(start < 0 ? 0 : start + 2);
        if (find(candidate).equals(List.of(index))) {
          return Names.quote(candidate);
        }
      } while (start >= 0);
    }
    return "$" + index;
  }

  /** Puts "alias::" before every name, as JOIN, CROSS and FLATTEN do. */
  public Schema qualified(@Nullable String alias) {
    if (!known || alias == null) {
      return this;
    }
    var renamed = new ArrayList<Field>();
    for (Field field : fields) {
      renamed.add(field.name() == null ? field : field.withName(alias + "::" + field.name()));
    }
    return of(renamed);
  }

  /** The fields at these positions. */
  public Schema select(List<Integer> positions) {
    var selected = new ArrayList<Field>();
    for (int position : positions) {
      selected.add(field(position));
    }
    return of(selected);
  }

  /** Whether the two schemas have the same types, whatever the names. */
  public boolean holdsSameAs(Schema other) {
    boolean same = known == other.known && size() == other.size();
    for (int i = 0; same && i < size(); i++) {
      same = type(i).holdsSameAs(other.type(i));
    }
    return same;
  }

  /** The fields as DESCRIBE shows them, without brackets. */
  public String describe() {
    var text = new StringJoiner(",");
    for (Field field : fields) {
      text.add((field.name() == null ? "" : field.name() + ": ") + field.type().describe());
    }
    return text.toString();
  }

  /** The fields as {@code --schema} takes them. */
  @Override
  public String toString() {
    var text = new StringJoiner(", ");
    for (Field field : fields) {
      text.add(field.toString());
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Schema schema && known == schema.known && fields.equals(schema.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }
}
