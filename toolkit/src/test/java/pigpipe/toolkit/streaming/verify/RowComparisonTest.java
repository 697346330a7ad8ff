package pigpipe.toolkit.streaming.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a;b;b | b;a;b | true",
        "a;b;b | a;a;b | false",
        "a;b | a | false",
        "k 0.30000000000000004 | k 0.3 | true",
        "k 3 | k 2.9999999999999996 | true",
        "0.0 | 5.5E-17 | true",
        "1.5;2.5 | 2.5000000000000004;1.4999999999999998 | true",
        "k 0.3 | k 0.3001 | false",
        "k 0.3 | j 0.3 | false",
        "12345678901234567 | 12345678901234568 | false",
        "007 | 7 | false"
      })
  void overlooksOnlyOrderAndTheLastDigitsOfDoubles(
      String first, String second, boolean same, @TempDir Path work) throws IOException {
    Path plain = Files.writeString(work.resolve("plain"), first.replace(';', '\n'));
    Path other = Files.writeString(work.resolve("other"), second.replace(';', '\n'));
    assertThat(RowComparison.example(plain, other).isEmpty()).isEqualTo(same);
  }
}
