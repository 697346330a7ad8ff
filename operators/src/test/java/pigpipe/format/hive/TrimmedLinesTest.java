package pigpipe.format.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;

class TrimmedLinesTest {
  @Property
  void dropsTheFirstAndLastLinesHoweverTheBytesArrive(
      @ForAll @Chars({'a', '\r', '\n'}) String text,
      @ForAll @IntRange(max = 3) int header,
      @ForAll @IntRange(max = 3) int footer,
      @ForAll @IntRange(min = 1, max = 9) int piece)
      throws IOException {
    var slow =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, Math.min(length, piece));
          }
        };
    List<String> lines = text.lines().toList();
    try (var trimmed = new TrimmedLines(slow, header, footer)) {
      assertThat(new String(trimmed.readAllBytes(), UTF_8).lines().toList())
          .isEqualTo(
              header + footer > lines.size()
                  ? List.of()
                  : lines.subList(header, lines.size() - footer));
    }
  }
}
