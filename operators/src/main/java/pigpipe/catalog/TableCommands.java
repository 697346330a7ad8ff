package pigpipe.catalog;

import java.io.IOException;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/** What a script does to a warehouse, given as words so that a job folder can do it too. */
public final class TableCommands {
  /**
   * The words that follow the warehouse's folder. WHERE is a Pig condition on the partition
   * columns.
   */
  public static final String HELP =
      """
    begin RUN | end RUN          Make, or remove, the folder for a run's links and new rows.
    scan TABLE FOLDER WHERE [BUCKET...]       Link the files that a query needs.
    insert TABLE FOLDER append|overwrite PARTITION
    load TABLE PATH append|overwrite PARTITION copy|move
    export FOLDER TARGET         Put rows in place of what a folder holds.
    create TABLE ENTRY new|if-absent [FOLDER] | alter TABLE ENTRY | rename TABLE NEW
    drop TABLE | truncate TABLE WHERE | set-database NAME ENTRY | drop-database NAME
    add-partition TABLE PARTITION LOCATION new|if-absent|move
    drop-partitions TABLE WHERE | rename-partition TABLE OLD NEW
    show-partitions TABLE WHERE | repair TABLE check|add|drop|sync
    """;

  private TableCommands() {}

  /** Returns what is to be printed. {@code owner} is the process that runs the script. */
  public static String run(List<String> words, ProcessHandle owner) {
    if (words.size() < 3) {
      throw wrong(words);
    }
    Warehouse warehouse = Warehouse.open(words.get(0));
    List<String> rest = words.subList(2, words.size());
    var out = new StringBuilder();
    try {
      switch (words.get(1)) {
        case "begin" -> RunFolder.begin(Locations.path(rest.get(0)), owner);
        case "end" -> RunFolder.end(Locations.path(rest.get(0)));
        case "scan" ->
            partitions(warehouse, rest)
                .link(Locations.path(rest.get(1)), rest.get(2), rest.subList(3, rest.size()));
        case "show-partitions" ->
            partitions(warehouse, rest)
                .where(rest.get(1))
                .forEach(name -> out.append(name).append('\n'));
        default ->
            Change.make(warehouse, change -> change(warehouse, change, words.get(1), rest, out));
      }
    } catch (IOException e) {
      throw Failure.io(words.get(1) + " " + rest.get(0), e);
    } catch (IndexOutOfBoundsException tooFew) {
      throw wrong(words);
    }
    return out.toString();
  }

  private static void change(
      Warehouse warehouse, Change change, String verb, List<String> words, StringBuilder out)
      throws IOException {
    var definitions = new Definitions(warehouse, change);
    switch (verb) {
      case "insert" ->
          new Contents(warehouse, change)
              .insert(
                  table(warehouse, words),
                  Locations.path(words.get(1)),
                  words.get(2).equals("overwrite"),
                  words.get(3));
      case "load" ->
          new Contents(warehouse, change)
              .load(
                  table(warehouse, words),
                  words.get(1),
                  words.get(2).equals("overwrite"),
                  words.get(3),
                  words.get(4).equals("move"));
      case "export" ->
          new Contents(warehouse, change)
              .export(Locations.path(words.get(0)), Locations.path(words.get(1)));
      case "truncate" -> partitions(warehouse, words).truncate(words.get(1), change);
      case "create" ->
          definitions.create(
              given(words),
              words.get(2).equals("new"),
              words.size() > 3 ? Locations.path(words.get(3)) : null);
      case "alter" -> definitions.alter(given(words));
      case "rename" -> definitions.rename(table(warehouse, words), name(words.get(1)));
      case "drop" -> definitions.drop(name(words.get(0)));
      case "set-database" ->
          change.write(
              warehouse.databaseFile(words.get(0)), Entry.parse(words.get(1), "the definition"));
      case "drop-database" -> definitions.dropDatabase(words.get(0));
      case "add-partition" ->
          partitions(warehouse, words).add(words.get(1), words.get(2), words.get(3), change);
      case "drop-partitions" -> partitions(warehouse, words).drop(words.get(1), change);
      case "rename-partition" ->
          partitions(warehouse, words).rename(words.get(1), words.get(2), change);
      case "repair" -> out.append(partitions(warehouse, words).repair(words.get(1), change));
      default -> throw wrong(List.of(verb));
    }
  }

  private static TableName name(String word) {
    return TableName.parse(word, TableName.DEFAULT);
  }

  private static Table table(Warehouse warehouse, List<String> words) {
    return warehouse.table(name(words.get(0)));
  }

  private static Table given(List<String> words) {
    return new Table(name(words.get(0)), Entry.parse(words.get(1), "the definition"));
  }

  private static Partitions partitions(Warehouse warehouse, List<String> words) {
    return new Partitions(warehouse, table(warehouse, words));
  }

  private static Failure wrong(List<String> words) {
    return Failure.usage("'" + String.join(" ", words) + "' is no command for tables")
        .hint("After the warehouse's folder, give one of these:\n" + HELP);
  }
}
