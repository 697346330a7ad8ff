package pigpipe.toolkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pigpipe.engine.Settings;
import pigpipe.format.Streams;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.run.LocalRunner;
import pigpipe.toolkit.source.SourceText;

/** Analyses and runs Pig Latin in the test's own JVM. */
public final class Scripts {
  private Scripts() {}

  /** In the text, ~ stands for the folder. */
  public static Script analyse(Path folder, String text) {
    var analyser = new Analyser(new Parameters(), Map.of(), warning -> {});
    analyser.read(SourceText.of("test.pig", text.replace("~", folder.toString())));
    return analyser.take("test.pig");
  }

  /** The lines that the script prints. */
  public static List<String> run(Script script) {
    var out = new ByteArrayOutputStream();
    new LocalRunner(
            Settings.forScripts(), new Streams(InputStream.nullInputStream(), out, Map.of()))
        .run(script);
    return out.toString(UTF_8).lines().toList();
  }
}
