package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.error.Failure;

class TagRouterTest {
  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 1000})
  void routesLinesHoweverTheyArrive(int pieceSize) throws IOException {
    route("a:1:x\ry\nb:2\na:\nb/" + TagRouter.escape("10:30/50%+") + ":3\na:4\n", pieceSize);
    assertThat(Files.readString(root.resolve("a/part-00000"))).isEqualTo("1:x\ry\n\n4\n");
    assertThat(unpacked("b/part-00000.gz")).isEqualTo("2\n");
    assertThat(unpacked("b/10:30/50%+/part-00000.gz")).isEqualTo("3\n");
  }

  @Test
  void comesBackToFilesThatItHadToClose() throws IOException {
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      lines.append("b/" + i % 100 + ":" + i + "\n");
    }
    route(lines.toString(), 1000);
    assertThat(unpacked("b/7/part-00000.gz")).isEqualTo("7\n107\n207\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c:1\n", "no tag\n", "a", "a/../b:1\n", "a//tmp:1\n", "a/%2e%2e:1\n"})
  void refusesALineThatBelongsToNoFolderOfItsOutput(String lines) {
    assertThatThrownBy(() -> route(lines, 1000)).isInstanceOf(Failure.class);
    assertThat(root.resolve("b")).isEmptyDirectory();
  }

  private void route(String lines, int pieceSize) throws IOException {
    PartFiles a = new PartFiles(Files.createDirectory(root.resolve("a")), Compression.NONE);
    PartFiles b = new PartFiles(Files.createDirectory(root.resolve("b")), Compression.GZIP);
    byte[] bytes = lines.getBytes(UTF_8);
    try (TagRouter router = new TagRouter(Map.of("a", a, "b", b))) {
      for (int at = 0; at < bytes.length; at += pieceSize) {
        router.write(bytes, at, Math.min(pieceSize, bytes.length - at));
      }
    }
  }

  private String unpacked(String file) throws IOException {
    try (InputStream in = Compression.GZIP.open(Files.newInputStream(root.resolve(file)))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
