package pigpipe.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;

/** What {@code make install} leaves must work without the checkout. */
class InstallTest {
  @Test
  void theInstalledCommandsRunAnExample(@TempDir Path root) throws Exception {
    Outcome outcome =
        Processes.sh(
            root,
            """
            set -e
            sh "$PROJECT/launcher/release.sh" "$PROJECT/target/pigpipe" release
            DESTDIR=staged sh release/setup/install.sh '/a prefix' >/dev/null
            rm -r release
            mv 'staged/a prefix' moved
            chmod -R a-w moved
            trap "chmod -R u+w '$PWD/moved'" EXIT
            cd moved/share/doc/pigpipe/examples/word-count
            ../../../../../bin/pigpipe run word-count.pig
            """);

    assertThat(outcome.stderr()).isEqualTo("Read 5 rows from text.txt\n");
    assertThat(outcome.stdout()).isEqualTo("(the,6)\n(and,3)\n(rows,3)\n");
    Path share = root.resolve("moved/share");
    assertThat(share.resolve("man/man1/pig-join.1")).content().contains("\\-\\-anti", "Examples:");
    assertThat(share.resolve("zsh/site-functions/_pig-join")).content().contains("'*--anti[");
    assertThat(complete(share, "pig-join", "--an")).isEqualTo("--anti\n");
    assertThat(complete(share, "pigpipe", "stre")).isEqualTo("streaming\n");
    assertThat(complete(share, "pigpipe", "streaming -map")).isEqualTo("-mapper\n");
  }

  private static String complete(Path share, String command, String typed) throws Exception {
    String script =
        """
        . bash-completion/completions/$0
        COMP_WORDS=($0 $1)
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _${0/-/_}
        echo "${COMPREPLY[@]}"
        """;
    return Processes.run(share, List.of("bash", "-c", script, command, typed)).stdout();
  }
}
