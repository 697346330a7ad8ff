package pigpipe.format.hand;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.text.Fields;
import pigpipe.text.Misreadings;
import pigpipe.type.Field;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The names in a header line. A name is empty where the line gives none. */
record Header(List<String> names, String file) {
  private static final int TITLE_LINES = 10;

  static Header of(Fields rows, int row, String file) {
    var names = new ArrayList<String>();
    for (String text : Doubts.texts(rows, row)) {
      if (text.indexOf('\uFFFD') >= 0) {
        throw Failure.run("the header is not UTF-8")
            .in(Doubts.place(rows, row))
            .hint(Doubts.NAME_THE_ENCODING);
      }
      names.add(text.strip());
    }
    // A delimiter at the end of each line adds no column.
    boolean endsInDelimiter = names.size() > 1 && names.get(names.size() - 1).isEmpty();
    return new Header(
        endsInDelimiter && row + 1 < rows.size() && Doubts.filled(rows, row + 1) < names.size()
            ? names.subList(0, names.size() - 1)
            : names,
        file);
  }

  /** Refuses a line that the rows below it show to be no header, or to be cut wrongly. */
  void checkAgainstRows(Fields rows, int row, TextOptions options, boolean lenient) {
    boolean mayDoubtDelimiter = options.delimiter() == null;
    int named = Doubts.filled(rows, row);
    char other =
        names.size() == 1 && mayDoubtDelimiter ? Misreadings.likelyDelimiter(names.get(0)) : 0;
    String next =
        row + 1 < rows.size() ? String.join("", Doubts.texts(rows, row + 1)) : names.get(0);
    if (other != 0 && next.indexOf(other) >= 0) {
      throw Failure.run("the header is one field, " + Names.literal(names.get(0)))
          .in(Doubts.place(rows, row))
          .hint(Misreadings.ofDelimiter(other) + " If it is one name, give the delimiter with -d.");
    }
    String first = names.get(0);
    if (options.quoting() == TextOptions.Quoting.BY_FILE_NAME
        && first.length() > 1
        && first.startsWith("\"")
        && first.endsWith("\"")) {
      String delimiter = Names.literal(Character.toString(options.delimiterOr('\t')));
      throw Failure.run("the header's names are in quotes")
          .in(Doubts.place(rows, row))
          .hint("Pass --csv -d " + delimiter + " to remove quotes, or --using plain to keep them.");
    }
    for (int below = row + 1;
        !lenient && below < Math.min(rows.size(), row + TITLE_LINES);
        below++) {
      int filled = Doubts.filled(rows, below);
      if (filled > named && (named == 1 || filled > names.size())) {
        throw Failure.run(
                "the header has "
                    + named
                    + (named == 1 ? " name" : " names")
                    + ", but line "
                    + (below + 1)
                    + " has "
                    + filled
                    + " fields")
            .in(Doubts.place(rows, row))
            .hint(
                (named == 1 ? "" : "A value may hold the delimiter. ")
                    + "If a title stands above the header, pass --skip "
                    + below
                    + ". --lenient drops fields that have no name.");
      }
      if (filled > 1) {
        return;
      }
    }
  }

  /** A declared schema gives types to the columns that it names, or else renames them all. */
  Schema schema(Schema declared) {
    var fields = new ArrayList<Field>();
    for (String name : names) {
      fields.add(new Field(name.isEmpty() ? null : name, Type.BYTEARRAY));
    }
    for (Field field : declared.fields()) {
      int index = indexOf(String.valueOf(field.name()));
      if (index < 0 && declared.size() == names.size()) {
        return declared;
      }
      if (index < 0) {
        throw Failure.usage(
                "--schema names " + field.name() + ", which is not in the header of " + file)
            .hint(
                "Name some of "
                    + String.join(", ", names)
                    + ", or rename all "
                    + names.size()
                    + " columns.");
      }
      fields.set(index, fields.get(index).withType(field.type()));
    }
    return Schema.of(fields);
  }

  /** Where another file's header has each of these columns; null if in the same places. */
  int @Nullable [] positionsIn(Header other) {
    int[] positions = new int[names.size()];
    boolean moved = false;
    for (int i = 0; i < positions.length; i++) {
      boolean stays = i < other.names.size() && names.get(i).equalsIgnoreCase(other.names.get(i));
      positions[i] = stays ? i : other.indexOf(names.get(i));
      moved |= !stays;
      if (positions[i] < 0 || other.names.size() != names.size()) {
        throw Failure.run(
                "the header of "
                    + other.file
                    + " ("
                    + String.join(", ", other.names)
                    + ") is not that of "
                    + file
                    + " ("
                    + String.join(", ", names)
                    + ")")
            .hint("pig-union -H --onschema joins files with different columns.");
      }
    }
    return moved ? positions : null;
  }

  private int indexOf(String name) {
    int index = names.indexOf(name);
    for (int i = 0; index < 0 && i < names.size(); i++) {
      index = names.get(i).equalsIgnoreCase(name) ? i : -1;
    }
    return index;
  }
}
