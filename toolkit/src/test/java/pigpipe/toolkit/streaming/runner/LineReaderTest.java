package pigpipe.toolkit.streaming.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Lines must not depend on how a pipe happens to hand over its bytes. */
class LineReaderTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("ab\r\n").ofMaxLength(40);
  }

  @net.jqwik.api.Property(seed = "1")
  void endsLinesAtLfCrAndCrlf(
      @ForAll("texts") String text, @ForAll @IntRange(min = 1, max = 9) int chunk)
      throws IOException {
    assertThat(read(text, "", chunk)).isEqualTo(text.lines().toList());
  }

  @net.jqwik.api.Property(seed = "2")
  void endsLinesAtADelimiter(
      @ForAll("texts") String text, @ForAll @IntRange(min = 1, max = 9) int chunk)
      throws IOException {
    List<String> expected = new ArrayList<>(List.of(text.split("aab", -1)));
    if (text.isEmpty() || text.endsWith("aab")) {
      expected.remove(expected.size() - 1);
    }

    assertThat(read(text, "aab", chunk)).isEqualTo(expected);
  }

  @Test
  void readsALineLongerThanItsBuffer() throws IOException {
    String line = "x".repeat(1_000_000);

    assertThat(read("a\n" + line + "\r\nb", "", 70_000)).containsExactly("a", line, "b");
  }

  private static List<String> read(String text, String delimiter, int chunk) throws IOException {
    InputStream trickle =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, Math.min(length, chunk));
          }
        };
    LineReader reader = new LineReader(trickle, delimiter.getBytes(UTF_8));
    List<String> lines = new ArrayList<>();
    for (Slice line = reader.next(); line != null; line = reader.next()) {
      lines.add(line.toString());
    }
    assertThat(reader.position()).isEqualTo(text.length());
    return lines;
  }
}
