package pigpipe.toolkit.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Lines;
import pigpipe.toolkit.testing.LocalHadoop;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Resident;
import pigpipe.toolkit.testing.ResidentPigpipe;
import pigpipe.toolkit.testing.Selection;

/** Runs each job of test-data/streaming/jobs.txt under Apache Hadoop and under pigpipe. */
class AgainstHadoopTest {
  /** The jobs' own counters start in lower case. Most of Hadoop's measure its machinery. */
  private static final Pattern COMPARED_COUNTER =
      Pattern.compile("\t\t(Map (in|out)put records|Reduce output records|[a-z].*)=(?!0$).*");

  private static final String VARIABLES =
      "files=../../files data=../../data lib=org.apache.hadoop.mapred.lib\n";

  @TempDir private static Path root;
  private static Resident residentHadoop;
  private static Resident residentPigpipe;

  /** Hadoop Streaming's own main class. */
  public static final class Hadoop implements Resident.Entry {
    @Override
    public int run(String[] arguments) throws Exception {
      // A file system keeps the block size of the job that first used it.
      FileSystem.closeAll();
      return ToolRunner.run(new StreamJob(), arguments);
    }
  }

  private record Job(String name, String arguments) {
    List<String> words() throws IOException, InterruptedException {
      String printed =
          Processes.sh(root, VARIABLES + "printf '%s\\n' " + arguments + " -output out").stdout();
      return printed.lines().toList();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  @BeforeAll
  static void start() throws IOException {
    Folders.copy(Project.TEST_DATA.resolve("streaming/files"), root.resolve("files"));
    Folders.copy(Project.TEST_DATA.resolve("conformance/data"), root.resolve("data"));
    residentHadoop =
        new Resident(
            root.resolve("hadoop"),
            Hadoop.class,
            "-Dscratch=" + root.resolve("scratch"),
            "-cp",
            LocalHadoop.BIN.resolveSibling("conf")
                + File.pathSeparator
                + System.getProperty("java.class.path"));
    residentPigpipe = ResidentPigpipe.in(root.resolve("pigpipe"));
  }

  @AfterAll
  static void stop() {
    residentHadoop.close();
    residentPigpipe.close();
  }

  static List<Job> jobs() throws IOException {
    return Stream.of(
            Files.readString(Project.TEST_DATA.resolve("streaming/jobs.txt")).split("\n\n"))
        .filter(paragraph -> !paragraph.startsWith("#") && Selection.includes(paragraph))
        .map(paragraph -> paragraph.split("\n", 2))
        .map(parts -> new Job(parts[0], parts[1].replace('\n', ' ')))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("jobs")
  void givesWhatHadoopGives(Job job) throws Exception {
    Path hadoopFolder = residentHadoop.cleanFolder();
    Path pigpipeFolder = residentPigpipe.cleanFolder();
    List<String> words = job.words();

    Outcome hadoop = residentHadoop.run(words);
    Outcome pigpipe =
        residentPigpipe.run(Stream.concat(Stream.of("streaming"), words.stream()).toList());

    if (job.name().startsWith("fails")) {
      assertThat(hadoop.status()).as("%s, on Hadoop", job).isNotZero();
      assertThat(pigpipe.status()).as("%s\n%s", job, pigpipe.stderr()).isEqualTo(1);
      assertThat(pigpipe.stderr()).doesNotContain("\tat ");
      assertThat(pigpipeFolder).isEmptyDirectory();
    } else {
      assertThat(hadoop.status()).as("%s\n%s", job, hadoop.stderr()).isZero();
      assertThat(pigpipe.status()).as("%s\n%s", job, pigpipe.stderr()).isZero();
      assertThat(parts(pigpipeFolder.resolve("out")))
          .as(job.name())
          .isEqualTo(parts(hadoopFolder.resolve("out")));
      assertThat(counters(pigpipe)).as(job.name()).isEqualTo(counters(hadoop));
    }
  }

  private static Map<String, List<String>> parts(Path output) throws IOException {
    Map<String, List<String>> parts = new TreeMap<>();
    for (Path file : Folders.filesUnder(output)) {
      if (!file.toString().endsWith(".crc")) {
        parts.put(output.relativize(file).toString(), Lines.of(file));
      }
    }
    return parts;
  }

  private static List<String> counters(Outcome run) {
    // Hadoop's local runner prints each task's counters before the job's.
    String totals = run.stderr().substring(run.stderr().lastIndexOf("Counters:"));
    return totals.lines().filter(COMPARED_COUNTER.asMatchPredicate()).sorted().toList();
  }
}
