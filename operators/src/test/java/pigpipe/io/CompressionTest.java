package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CompressionTest {
  @ParameterizedTest
  @CsvSource({"a.GZ,GZIP", "out.bz2/,BZIP2", "a.zst,ZSTD", "a.gz/part,NONE", "gz,NONE", "a.,NONE"})
  void theNameDecides(String name, Compression expected) {
    assertThat(Compression.of(name)).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void readsEveryMember(Compression compression) throws IOException {
    assertThat(unpack(compression, pack(compression, "one\n", "two\n"))).isEqualTo("one\ntwo\n");
    assertThat(unpack(compression, new byte[0])).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void aCutOrForeignFileIsAnError(Compression compression) throws IOException {
    byte[] whole = pack(compression, "one\n", "a second member, cut short\n");
    byte[] cut = Arrays.copyOf(whole, whole.length - 9);
    assertThatIOException().isThrownBy(() -> unpack(compression, cut));
    assertThatIOException().isThrownBy(() -> unpack(compression, "plain text".getBytes(UTF_8)));
  }

  private static byte[] pack(Compression compression, String... members) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String member : members) {
      try (OutputStream out = compression.create(packed)) {
        out.write(member.getBytes(UTF_8));
      }
    }
    return packed.toByteArray();
  }

  private static String unpack(Compression compression, byte[] packed) throws IOException {
    try (InputStream in = compression.open(new ByteArrayInputStream(packed))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
