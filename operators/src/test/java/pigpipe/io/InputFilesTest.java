package pigpipe.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.error.Failure;

class InputFilesTest {
  @TempDir Path root;

  @BeforeEach
  void makeFiles() throws IOException {
    for (String name :
        List.of(
            "23/01/a.tsv",
            "23/01/_SUCCESS",
            "23/01/.a.crc",
            "23/02/b.csv",
            "23/_logs/x",
            "24/02/deep/c.tsv",
            "odd/g[1]",
            "odd/c,d",
            "sales.tsv")) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.createFile(root.resolve(name));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @/23                  | 23/01/a.tsv 23/02/b.csv
          @/23/01/*             | 23/01/a.tsv
          @/*/02                | 23/02/b.csv 24/02/deep/c.tsv
          @/2?/0[2-9]/*.{csv,x} | 23/02/b.csv
          @/2[^3]               | 24/02/deep/c.tsv
          @/{24,23/{01,07}}     | 23/01/a.tsv 24/02/deep/c.tsv
          @/24,@/23/01,@/24     | 24/02/deep/c.tsv 23/01/a.tsv 24/02/deep/c.tsv
          @/23/_logs/*          | 23/_logs/x
          @/23/01/_SUCCESS      | 23/01/_SUCCESS
          @/odd/g[1]            | odd/g[1]
          @/odd/g\\[1\\]        | odd/g[1]
          @/odd/c,d             | odd/c,d
          file://@/sales.tsv    | sales.tsv
          """)
  void findsTheFilesInOrder(String pattern, String expected) {
    assertThat(expand(pattern))
        .map(file -> root.relativize(file).toString())
        .containsExactly(expected.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @/slaes.tsv     | Did you mean sales.tsv?
          @/sales         | Did you mean sales.tsv?
          @/odd2/file     | Did you mean odd?
          @/23/01/_*      | no file matches
          @/23,@/25       | 25 does not exist
          @/{23           | a { is never closed
          @/[23           | is not a set of characters
          hdfs://nn/sales | is not a file of this machine
          """)
  void saysWhatIsWrong(String pattern, String message) {
    assertThatThrownBy(() -> expand(pattern))
        .isInstanceOfSatisfying(Failure.class, e -> assertThat(e.describe()).contains(message));
  }

  @Test
  void refusesALinkToAFolderAboveIt() throws IOException {
    Files.createSymbolicLink(root.resolve("24/02/again"), root.resolve("24"));
    assertThatThrownBy(() -> expand("@/24")).hasMessageContaining("a folder that holds it");
  }

  private List<Path> expand(String pattern) {
    return InputFiles.expand(pattern.replace("@", root.toString()));
  }
}
