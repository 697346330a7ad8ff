package pigpipe.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Quoted text, against Apache Commons CSV. Its records are long, so many cross a block's end. */
class CsvTest {
  private static final String[] PIECES = {"a", "word", ",", "\"", "\n", "\r\n", " ", "\t", "\"\""};

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void keepsEveryValue(boolean fromFile, @TempDir Path folder) throws IOException {
    List<List<String>> rows = rows();
    var text = new StringBuilder();
    try (var printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
      printer.printRecords(rows);
    }
    Path file = Files.writeString(folder.resolve("rows.csv"), text);

    String written =
        Pipes.run(
            text.toString(),
            List.of("load", "--csv", "--threads", "4", fromFile ? file.toString() : "-"));

    assertThat(
            CSVFormat.RFC4180.parse(new StringReader(written)).stream()
                .map(CSVRecord::toList)
                .toList()
                .equals(rows))
        .isTrue();
  }

  private static List<List<String>> rows() {
    var random = new Random(1);
    var rows = new ArrayList<List<String>>();
    for (int row = 0; row < 20_000; row++) {
      var value = new StringBuilder();
      for (int i = random.nextInt(30); i > 0; i--) {
        value.append(PIECES[random.nextInt(PIECES.length)]);
      }
      String longerThanABlock = "line\n".repeat(row == 7000 ? 100_000 : 0);
      rows.add(List.of(Integer.toString(row), value.toString(), longerThanABlock));
    }
    return rows;
  }
}
