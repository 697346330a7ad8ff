package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;

/**
 * Sends each line {@code TAG:text} or {@code TAG/sub/folder:text}, without its prefix, to the
 * output of that tag. A line may arrive in any number of pieces.
 */
public final class TagRouter extends OutputStream {
  private static final String RESERVED = "%+:\t\r\n";

  private final Map<String, PartFiles> outputs;
  private byte[] prefix = new byte[64];
  private int prefixLength;
  private byte[] lastPrefix = {};
  private @Nullable OutputStream lastPart;
  private @Nullable OutputStream current;

  /** Closing the router closes the outputs. */
  public TagRouter(Map<String, PartFiles> outputs) {
    this.outputs = outputs;
  }

  /** Writes some lines to a stream. */
  @FunctionalInterface
  public interface Source {
    void writeTo(OutputStream target) throws IOException;
  }

  /**
   * Fills some outputs, each with at least one part, and closes them. Lines without tags go to the
   * first.
   */
  public static void write(Map<String, PartFiles> outputs, boolean tagged, Source lines)
      throws IOException {
    try (OutputStream router = new TagRouter(outputs)) {
      lines.writeTo(tagged ? router : outputs.values().iterator().next().in(""));
      for (PartFiles output : outputs.values()) {
        output.ensurePart();
      }
    }
  }

  /** Writes the name of a subfolder so that it can stand in a prefix, after {@code TAG/}. */
  public static String escape(String subfolder) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < subfolder.length(); i++) {
      char c = subfolder.charAt(i);
      if (RESERVED.indexOf(c) < 0) {
        escaped.append(c);
      } else {
        escaped.append(c < 16 ? "%0" : "%").append(Integer.toHexString(c));
      }
    }
    return escaped.toString();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    int end = offset + length;
    int at = offset;
    while (at < end) {
      at = current == null ? readPrefix(bytes, at, end) : copyText(current, bytes, at, end);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(outputs.values().toArray(new PartFiles[0]));
    if (prefixLength > 0) {
      throw unknownTag();
    }
  }

  private int readPrefix(byte[] bytes, int from, int end) throws IOException {
    for (int at = from; at < end; at++) {
      if (bytes[at] == ':') {
        current = part();
        prefixLength = 0;
        return at + 1;
      }
      if (bytes[at] == '\n') {
        throw unknownTag();
      }
      if (prefixLength == prefix.length) {
        prefix = Arrays.copyOf(prefix, 2 * prefixLength);
      }
      prefix[prefixLength++] = bytes[at];
    }
    return end;
  }

  private int copyText(OutputStream part, byte[] bytes, int from, int end) throws IOException {
    int at = from;
    while (at < end && bytes[at] != '\n') {
      at++;
    }
    if (at < end) {
      at++;
      current = null;
    }
    part.write(bytes, from, at - from);
    return at;
  }

  private OutputStream part() throws IOException {
    if (lastPart == null
        || !Arrays.equals(prefix, 0, prefixLength, lastPrefix, 0, lastPrefix.length)) {
      String[] names = new String(prefix, 0, prefixLength, UTF_8).split("/", 2);
      PartFiles output = outputs.get(names[0]);
      if (output == null) {
        throw unknownTag();
      }
      lastPart = output.in(names.length == 1 ? "" : URLDecoder.decode(names[1], UTF_8));
      lastPrefix = Arrays.copyOf(prefix, prefixLength);
    }
    return lastPart;
  }

  private Failure unknownTag() {
    String start = new String(prefix, 0, Math.min(prefixLength, 60), UTF_8);
    prefixLength = 0;
    return Failure.run("the line that starts with '" + start + "' belongs to no output")
        .hint("Each line must start with one of " + outputs.keySet() + " and a colon.");
  }
}
