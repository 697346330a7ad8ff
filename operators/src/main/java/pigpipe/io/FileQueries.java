package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import pigpipe.error.Failure;

/** The file commands that only look. */
final class FileQueries {
  private static final int END_BYTES = 1024;

  private FileQueries() {}

  /** The first or the last kilobyte of a file. */
  static void printEnd(String pattern, boolean last, OutputStream out) throws IOException {
    for (Path file : Glob.require(pattern)) {
      try (InputStream in = Files.newInputStream(file)) {
        in.skipNBytes(last ? Math.max(0, Files.size(file) - END_BYTES) : 0);
        out.write(in.readNBytes(END_BYTES));
      }
    }
  }

  /** Hadoop prints a size, then the size with all replicas, of which a local file has one. */
  static void sizes(List<String> patterns, boolean summed, OutputStream out) throws IOException {
    for (String pattern : patterns) {
      for (Path found : Glob.require(pattern)) {
        for (Path path :
            Files.isDirectory(found) && !summed ? Locations.children(found) : List.of(found)) {
          long size = FileUtils.sizeOf(path.toFile());
          out.write((size + "  " + size + "  " + path + "\n").getBytes(UTF_8));
        }
      }
    }
  }

  static void print(List<String> patterns, OutputStream out) throws IOException {
    for (String pattern : patterns) {
      for (Path file : InputFiles.expand(pattern)) {
        try (InputStream packed = Files.newInputStream(file);
            InputStream in = Compression.of(file.toString()).open(packed)) {
          in.transferTo(out);
        }
      }
    }
  }

  /** Prints each path, a tab, and its size or {@code <dir>}. */
  static void list(List<String> patterns, boolean recursive, boolean themselves, OutputStream out)
      throws IOException {
    for (String pattern : patterns.isEmpty() ? List.of(".") : patterns) {
      for (Path path : Glob.require(pattern)) {
        boolean open = Files.isDirectory(path) && !themselves;
        describe(open ? Locations.children(path) : List.of(path), recursive && open, out);
      }
    }
  }

  /** As in Pig, a test that does not hold stops the script. */
  static void test(String pattern, String letters) throws IOException {
    for (Path path : Glob.require(pattern)) {
      boolean holds =
          switch (letters) {
            case "d" -> Files.isDirectory(path);
            case "f" -> Files.isRegularFile(path);
            case "s" -> Files.size(path) > 0;
            case "z" -> Files.size(path) == 0;
            default -> true;
          };
      if (!holds) {
        throw Failure.run("fs -test -" + letters + " does not hold for " + path);
      }
    }
  }

  private static void describe(List<Path> paths, boolean recursive, OutputStream out)
      throws IOException {
    for (Path path : paths) {
      String size = Files.isDirectory(path) ? "<dir>" : Long.toString(path.toFile().length());
      out.write((path.normalize() + "\t" + size + "\n").getBytes(UTF_8));
      if (recursive && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        describe(Locations.children(path), true, out);
      }
    }
  }
}
