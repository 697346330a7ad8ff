package pigpipe.toolkit.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.testing.Processes;

class WordsTest {
  @Test
  void theShellGivesBackEveryWordAsItWas(@TempDir Path work) throws Exception {
    var random = new Random(1);
    String alphabet = "ab '\"\\$`!*?[]{}()<>|&;#~=-\n\té";
    var words = new ArrayList<>(List.of("", "then", "also", "--"));
    for (int i = 0; i < 500; i++) {
      words.add(
          random
              .ints(random.nextInt(8), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining()));
    }
    String script =
        Words.comment("a comment\necho that ends early\r")
            + "printf '%s\\0' "
            + Words.command(Words.quote(words), "");
    Files.writeString(work.resolve("script"), script);
    assertThat(Processes.sh(work, "sh script").stdout()).isEqualTo(String.join("\0", words) + "\0");
  }
}
