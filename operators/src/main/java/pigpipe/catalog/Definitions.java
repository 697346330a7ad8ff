package pigpipe.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/** Creates, changes and drops tables and databases. */
record Definitions(Warehouse warehouse, Change change) {
  /** {@code rows} are those of CREATE TABLE AS. */
  void create(Table table, boolean mustBeNew, @Nullable Path rows) throws IOException {
    if (!mustBeNew && warehouse.find(table.name()) != null) {
      return;
    }
    refuseTaken(table.name());
    Path folder = warehouse.folder(table);
    if (rows != null) {
      if (Files.isDirectory(folder) && !InputFiles.expand(folder.toString()).isEmpty()) {
        throw Failure.run(folder + " already holds files")
            .hint("Remove them, or give " + table.name() + " another LOCATION.");
      }
      new Contents(warehouse, change).insert(table, rows, false, "");
    }
    makeFolder(table);
    change.write(warehouse.tableFile(table.name()), table.entry());
  }

  void alter(Table table) throws IOException {
    warehouse.table(table.name());
    makeFolder(table);
    change.write(warehouse.tableFile(table.name()), table.entry());
  }

  void rename(Table table, TableName name) throws IOException {
    refuseTaken(name);
    Table renamed = warehouse.renamed(table, name);
    Path folder = warehouse.folder(renamed);
    if (!table.isView() && !folder.equals(warehouse.folder(table))) {
      if (Locations.exists(folder)) {
        throw Failure.run(folder + " is in the way of " + name)
            .hint("Remove it, or choose another name.");
      }
      change.move(warehouse.folder(table), folder);
    }
    change.write(warehouse.tableFile(name), renamed.entry());
    change.move(warehouse.partitionsFile(table.name()), warehouse.partitionsFile(name));
    change.discard(warehouse.tableFile(table.name()));
  }

  void drop(TableName name) throws IOException {
    Table table = warehouse.find(name);
    change.discard(warehouse.tableFile(name));
    change.discard(warehouse.partitionsFile(name));
    if (table != null && table.ownsFiles()) {
      Path folder = warehouse.folder(table);
      Map<String, String> partitions = warehouse.partitions(name);
      for (String partition : partitions.keySet()) {
        Path own = warehouse.folder(table, partition, partitions);
        if (!own.toAbsolutePath().startsWith(folder.toAbsolutePath())) {
          change.discard(own);
        }
      }
      change.discard(folder);
    }
  }

  /** The database's folder stays if an external table has left files in it. */
  void dropDatabase(String name) throws IOException {
    change.discard(warehouse.databaseFile(name));
    if (!warehouse.tables(name).isEmpty()) {
      throw Failure.run("the database " + name + " still has tables")
          .hint("Drop them first, or add CASCADE.");
    }
    Path folder = warehouse.root().resolve(name + ".db");
    if (Files.isDirectory(folder) && Locations.children(folder).isEmpty()) {
      change.discard(folder);
    }
  }

  /** A location may also be a single file. */
  private void makeFolder(Table table) throws IOException {
    if (!table.isView() && !Files.exists(warehouse.folder(table))) {
      Files.createDirectories(warehouse.folder(table));
    }
  }

  private void refuseTaken(TableName name) {
    if (warehouse.find(name) != null) {
      throw Failure.run("the table " + name + " already exists")
          .hint("Drop it first, or choose another name.");
    }
  }
}
