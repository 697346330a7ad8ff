package pigpipe.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedOutputTest {
  @TempDir Path root;

  @Test
  void appearsOnlyAtTheCommit() throws IOException {
    StagedOutput output = begin("out/totals", "rows");
    assertThat(root.resolve("out")).doesNotExist();
    output.commit();
    output.abort();
    assertThat(root.resolve("out/totals/part-00000")).hasContent("rows");
    assertThat(root.resolve("out/totals/_SUCCESS")).isEmptyFile();
    assertThat(Locations.children(root)).containsExactly(root.resolve("out"));
  }

  @Test
  void anAbortLeavesNothing() throws IOException {
    begin("out/deep/totals", "rows").abort();
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void refusesEvenAnEmptyFolder() throws IOException {
    Files.createDirectory(root.resolve("out"));
    assertThatThrownBy(() -> begin("out", "rows")).hasMessageContaining("already exists");
  }

  @Test
  void ofTwoRunsOnlyTheFirstWins() throws IOException {
    StagedOutput first = begin("out", "first");
    StagedOutput second = begin("out", "second");
    first.commit();
    assertThatThrownBy(second::commit).hasMessageContaining("already exists");
    second.abort();
    assertThat(root.resolve("out/part-00000")).hasContent("first");
    assertThat(Locations.children(root)).containsExactly(root.resolve("out"));
  }

  private StagedOutput begin(String target, String content) throws IOException {
    StagedOutput output = StagedOutput.begin(root.resolve(target));
    Files.writeString(output.folder().resolve("part-00000"), content);
    return output;
  }
}
