package pigpipe.toolkit.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Lines;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Resident;
import pigpipe.toolkit.testing.ResidentPigpipe;

/** What the command says and does where Hadoop is no guide: its messages, and a sort on disk. */
class StreamingCommandTest {
  @TempDir private static Path root;
  private static Resident pigpipe;
  private Path work;

  @BeforeAll
  static void start() throws IOException {
    pigpipe =
        new Resident(
            root, ResidentPigpipe.class, "-Dpigpipe.memory=1000000", "-Dpigpipe.threads=2");
  }

  @AfterAll
  static void stop() {
    pigpipe.close();
  }

  @BeforeEach
  void writeInput() throws IOException {
    work = pigpipe.cleanFolder();
    Files.writeString(work.resolve("in"), "b\t1\na\t2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          -libjars;x.jar;-mapper;cat                       | 2 | cannot honour -libjars
          -D;mapreduce.job.reducs=2;-mapper;cat            | 2 | mapreduce.job.reduces
          -mapper;org.example.jobs.Mapper                  | 2 | Java class
          -reducer;cat                                     | 2 | -mapper is missing
          -mapper;cat;-numReduceTasks;many                 | 2 | whole number
          -mapper;cat;-inputformat;SequenceFileInputFormat | 2 | cannot honour -inputformat
          -files;absent.py;-mapper;cat                     | 1 | cannot ship absent.py
          -mapper;no-such-program                          | 1 | could not be started
          -mapper;cat in                                   | 1 | Ship the file with -files in
          -mapper;cat > x                                  | 1 | Hadoop runs no shell
          -D;mapreduce.task.timeout=100;-mapper;sleep 60   | 1 | did not read, write or report
          """)
  void namesTheCause(String arguments, int status, String cause) throws IOException {
    Outcome outcome = run(arguments.split(";"));

    assertThat(outcome.stderr()).contains(cause);
    assertThat(outcome.status()).isEqualTo(status);
    assertThat(Folders.filesUnder(work)).containsExactly(work.resolve("in"));
  }

  @Test
  void reportsAFailedTask() throws IOException {
    String reducer = "sh -c 'echo the cause >&2; exit 7'";
    Outcome outcome = run("-mapper", "cat", "-reducer", reducer);

    assertThat(outcome.stderr())
        .contains("reduce task 0", "exit status 7", reducer, "\n    the cause");
    assertThat(work.resolve("out")).doesNotExist();
  }

  @Test
  void sortsMoreThanItsMemory() throws IOException {
    Outcome outcome = run("-mapper", "seq 300000", "-reducer", "cut -f 1", "-numReduceTasks", "3");

    assertThat(outcome.status()).as(outcome.stderr()).isZero();
    var all = new HashSet<String>();
    for (int part = 0; part < 3; part++) {
      List<String> lines = Lines.of(work.resolve("out/part-0000" + part));
      assertThat(lines).isSorted().hasSizeBetween(99_000, 101_000);
      all.addAll(lines);
    }
    assertThat(all.size()).isEqualTo(300_000);
  }

  private static Outcome run(String... arguments) throws IOException {
    var words = new ArrayList<>(List.of("streaming"));
    words.addAll(List.of(arguments));
    words.addAll(List.of("-input", "in", "-output", "out"));
    return pigpipe.run(words);
  }
}
