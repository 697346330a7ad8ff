package pigpipe.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.hive.Conversions;
import pigpipe.hive.HiveType;
import pigpipe.hive.PartitionNames;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;
import pigpipe.syntax.Dialect;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Scope;
import pigpipe.syntax.Span;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** The partitions of one table. A table without partition columns has one, whose name is empty. */
final class Partitions {
  private final Warehouse warehouse;
  private final Table table;
  private final SortedMap<String, String> locations;

  Partitions(Warehouse warehouse, Table table) {
    this.warehouse = warehouse;
    this.table = table;
    locations =
        table.isPartitioned() ? warehouse.partitions(table.name()) : new TreeMap<>(Map.of("", ""));
  }

  /** The names of the partitions whose folders are in a folder. */
  static List<String> folders(Path root, List<String> columns) {
    List<String> names = List.of("");
    for (String column : columns) {
      var deeper = new ArrayList<String>();
      for (String name : names) {
        for (Path child :
            Files.isDirectory(root.resolve(name))
                ? Locations.children(root.resolve(name))
                : List.<Path>of()) {
          String last = child.getFileName().toString();
          if (Files.isDirectory(child) && PartitionNames.valueIn(last, column) != null) {
            deeper.add(name.isEmpty() ? last : name + "/" + last);
          }
        }
      }
      names = deeper;
    }
    return names;
  }

  /** Refuses a name that is not one folder for each partition column. */
  static String checked(Table table, String name) {
    List<String> columns = table.partitionColumns().names();
    String[] folders = name.isEmpty() ? new String[0] : name.split("/", -1);
    boolean valid = folders.length == columns.size();
    for (int i = 0; valid && i < folders.length; i++) {
      valid = PartitionNames.valueIn(folders[i], columns.get(i)) != null;
    }
    if (!valid) {
      throw Failure.run(Names.literal(name) + " is no partition of " + table.name())
          .hint("Its partition columns are " + columns + ".");
    }
    return name;
  }

  /** The partitions for which a condition on the table's columns holds. */
  List<String> where(String condition) {
    var names = new ArrayList<>(locations.keySet());
    if (condition.equals("true")) {
      return names;
    }
    Schema row = table.allColumns().row();
    HiveType columns = table.partitionColumns();
    var tuples = new ArrayList<Tuple>();
    for (String name : names) {
      var values =
          new ArrayList<@Nullable Object>(
              Collections.nCopies(row.size() - columns.members().size(), null));
      PartitionNames.values(name, columns).addFieldsTo(values);
      tuples.add(Tuple.of(values));
    }
    Expr test =
        new Resolver(Scope.of(row, Dialect.PIG))
            .condition(Span.of("the condition on partitions", condition));
    var chosen = new ArrayList<String>();
    for (int index :
        Exprs.select(test, Batch.ofRows(row, tuples), Context.alone(Settings.forScripts()))) {
      chosen.add(names.get(index));
    }
    return chosen;
  }

  /** Fills a folder with links to the files of some partitions and, if any are given, buckets. */
  void link(Path scan, String condition, List<String> buckets) throws IOException {
    Files.createDirectories(scan);
    for (String name : where(condition)) {
      Path folder = folder(name);
      Path links = Files.createDirectories(scan.resolve(checked(table, name)));
      for (Path file :
          Files.exists(folder) ? InputFiles.expand(folder.toString()) : List.<Path>of()) {
        String bucket = bucketOf(file);
        if (buckets.isEmpty() || bucket == null || buckets.contains(bucket)) {
          String inside =
              folder.relativize(file).toString().replace("%", "%25").replace("/", "%2F");
          Files.createSymbolicLink(links.resolve(inside), file.toAbsolutePath());
        }
      }
    }
  }

  /** The mode is "new", "if-absent" or "move". */
  void add(String name, String location, String mode, Change change) throws IOException {
    boolean known = locations.containsKey(checked(table, name));
    if (known && mode.equals("if-absent")) {
      return;
    }
    if (known != mode.equals("move")) {
      throw known ? taken(name) : absent(name);
    }
    locations.put(name, location);
    Files.createDirectories(folder(name));
    save(change);
  }

  void drop(String condition, Change change) throws IOException {
    for (String name : where(condition)) {
      if (table.ownsFiles()) {
        change.discard(folder(name));
      }
      locations.remove(name);
    }
    save(change);
  }

  void truncate(String condition, Change change) throws IOException {
    for (String name : where(condition)) {
      for (Path file :
          Files.exists(folder(name))
              ? InputFiles.expand(folder(name).toString())
              : List.<Path>of()) {
        change.discard(file);
      }
    }
  }

  void rename(String old, String name, Change change) throws IOException {
    if (!locations.containsKey(old) || locations.containsKey(checked(table, name))) {
      throw locations.containsKey(old) ? taken(name) : absent(old);
    }
    Path folder = folder(old);
    String location = locations.remove(old);
    boolean moves = table.ownsFiles() && location.isEmpty();
    if (moves && Locations.exists(folder(name))) {
      throw Failure.run(folder(name) + " is in the way").hint("Remove it first.");
    }
    if (moves) {
      change.move(folder, folder(name));
    }
    locations.put(name, moves ? "" : warehouse.stored(folder.toString()));
    save(change);
  }

  /** MSCK, in the mode "check", "add", "drop" or "sync". Returns its report, in Hive's words. */
  String repair(String mode, Change change) {
    if (!table.isPartitioned()) {
      return "";
    }
    var found = new TreeSet<>(folders(warehouse.folder(table), table.partitionColumns().names()));
    found.removeAll(locations.keySet());
    var lost = new TreeSet<>(locations.keySet());
    lost.removeIf(name -> Files.exists(folder(name)));
    String prefix = table.name().table() + ":";
    var report =
        new StringBuilder(
            listed("Partitions not in metastore:", prefix, found)
                + listed("Partitions missing from filesystem:", prefix, lost));
    for (String name : mode.equals("add") || mode.equals("sync") ? found : Set.<String>of()) {
      locations.put(name, "");
      report
          .append("Repair: Added partition to metastore ")
          .append(prefix)
          .append(name)
          .append('\n');
    }
    for (String name : mode.equals("drop") || mode.equals("sync") ? lost : Set.<String>of()) {
      locations.remove(name);
      report
          .append("Repair: Dropped partition from metastore ")
          .append(table.name().database())
          .append('.')
          .append(prefix)
          .append(name)
          .append('\n');
    }
    save(change);
    return report.toString();
  }

  private static String listed(String title, String prefix, Set<String> names) {
    return names.isEmpty() ? "" : title + "\t" + prefix + String.join("\t" + prefix, names) + "\n";
  }

  /** Null for a file that is not named as a bucket, and so may hold any row. */
  private static @Nullable String bucketOf(Path file) {
    String name = file.getFileName().toString();
    return name.indexOf('_') == 6
            && Conversions.fromText(name.substring(0, 6), HiveType.INT) instanceof Integer number
        ? number.toString()
        : null;
  }

  private Path folder(String name) {
    return warehouse.folder(table, name, locations);
  }

  private void save(Change change) {
    warehouse.setPartitions(table.name(), locations, change);
  }

  private Failure taken(String name) {
    return Failure.run(table.name() + " already has the partition " + name)
        .hint("ADD IF NOT EXISTS passes over it.");
  }

  private Failure absent(String name) {
    return Failure.run(table.name() + " has no partition " + name)
        .hint("SHOW PARTITIONS lists them.");
  }
}
