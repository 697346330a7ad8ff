package pigpipe.catalog;

import java.util.Locale;
import pigpipe.error.Failure;
import pigpipe.type.Names;

/** A table's name. Both parts become names of files, so they hold only what Hive allows in them. */
public record TableName(String database, String table) {
  public static final String DEFAULT = "default";

  public TableName {
    database = checked(database);
    table = checked(table);
  }

  public static TableName parse(String text, String currentDatabase) {
    int dot = text.indexOf('.');
    return new TableName(
        dot < 0 ? currentDatabase : text.substring(0, dot), text.substring(dot + 1));
  }

  /** The name of a table or database, in small letters. */
  public static String checked(String name) {
    boolean valid = !name.isEmpty() && name.length() <= 128;
    for (int i = 0; i < name.length(); i++) {
      valid &=
          name.charAt(i) == '_'
              || (name.charAt(i) < 128 && Character.isLetterOrDigit(name.charAt(i)));
    }
    if (!valid) {
      throw Failure.usage(Names.literal(name) + " cannot name a table or database")
          .hint("Use up to 128 letters, digits and underscores.");
    }
    return name.toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return database.equals(DEFAULT) ? table : database + "." + table;
  }
}
