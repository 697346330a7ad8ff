package pigpipe.toolkit.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.FilenameUtils;

/** Cuts bytes at line feeds only. Each byte is one character, so any bytes compare exactly. */
public final class Lines {
  private Lines() {}

  public static List<String> of(byte[] bytes) {
    List<String> lines = List.of(new String(bytes, ISO_8859_1).split("\n", -1));
    int last = lines.size() - 1;
    return lines.get(last).isEmpty() ? lines.subList(0, last) : lines;
  }

  /** The lines of a file, unpacked if its name says so. */
  public static List<String> of(Path file) throws IOException {
    try (InputStream packed = Files.newInputStream(file);
        InputStream plain =
            switch (FilenameUtils.getExtension(file.toString())) {
              case "gz" -> new GZIPInputStream(packed);
              case "bz2" -> new BZip2CompressorInputStream(packed, true);
              case "deflate" -> new InflaterInputStream(packed);
              default -> packed;
            }) {
      return of(plain.readAllBytes());
    }
  }
}
