package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.error.Failure;

class FileCommandsTest {
  private static final String AT_FIRST = "a d d/_SUCCESS d/p0 d/p1";

  @TempDir Path root;

  @BeforeEach
  void makeFiles() throws IOException {
    Files.createDirectory(root.resolve("d"));
    for (String name : List.of("a", "d/_SUCCESS", "d/p0", "d/p1")) {
      Files.writeString(root.resolve(name), name + "\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rmf @/d @/absent        | a
          fs -rm @/d/p*           | a d d/_SUCCESS
          rmf @/d/p*              | a d d/_SUCCESS d/p0 d/p1
          fs -rm -r -skipTrash @/d| a
          mkdir @/d @/x/y         | a d d/_SUCCESS d/p0 d/p1 x x/y
          cp @/a @/d              | a d d/_SUCCESS d/a d/p0 d/p1
          fs -cp @/d @/e          | a d d/_SUCCESS d/p0 d/p1 e e/_SUCCESS e/p0 e/p1
          mv @/d @/x/e            | a x x/e x/e/_SUCCESS x/e/p0 x/e/p1
          fs -mv @/d/p? @         | a d d/_SUCCESS p0 p1
          fs -touchz @/b          | a b d d/_SUCCESS d/p0 d/p1
          fs -test -d @/d         | a d d/_SUCCESS d/p0 d/p1
          """)
  void changesFiles(String command, String expected) throws IOException {
    run(command);
    assertThat(tree()).isEqualTo(expected);
  }

  @Test
  void printsAndMergesTheVisibleFilesOfAFolder() {
    assertThat(run("cat @/d @/a")).isEqualTo("d/p0\nd/p1\na\n");
    run("fs -getmerge @/d @/all");
    run("fs -appendToFile @/a @/all");
    assertThat(root.resolve("all")).hasContent("d/p0\nd/p1\na\n");
    assertThat(run("ls @")).isEqualTo("@/a\t2\n@/all\t12\n@/d\t<dir>\n");
  }

  @Test
  void removesALinkButNotWhatItLeadsTo() throws IOException {
    Files.createSymbolicLink(root.resolve("link"), root.resolve("d"));
    run("rmf @/link");
    assertThat(tree()).isEqualTo(AT_FIRST);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rm @/absent            | absent does not exist
          fs -rm @/d             | Remove it with fs -rm -r.
          fs -rmdir @/d          | not an empty folder
          fs -cp @/a @/d/p0      | p0 already exists
          cp @/d @/d/inner       | into itself
          fs -getmerge @/a @/a   | into itself
          mv @/d/p* @/a          | cannot take several files
          fs -test -f @/d        | does not hold
          fs -mkdr @/x           | Did you mean -mkdir?
          fs -rm -x @/a          | has no option -x
          cp @/a                 | takes two arguments
          """)
  void refusesAndChangesNothing(String command, String message) throws IOException {
    assertThatThrownBy(() -> run(command))
        .isInstanceOfSatisfying(Failure.class, e -> assertThat(e.describe()).contains(message));
    assertThat(tree()).isEqualTo(AT_FIRST);
  }

  private String run(String command) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FileCommands.run(
        Stream.of(command.split(" ")).map(word -> word.replace("@", root.toString())).toList(),
        out);
    return out.toString(UTF_8).replace(root.toString(), "@");
  }

  private String tree() throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.skip(1).map(root::relativize).map(Path::toString).sorted().collect(joining(" "));
    }
  }
}
