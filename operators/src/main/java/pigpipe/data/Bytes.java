package pigpipe.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One boxed bytearray. */
public record Bytes(byte[] data) {
  public static Bytes of(String text) {
    return new Bytes(text.getBytes(UTF_8));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes bytes && Arrays.equals(data, bytes.data);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(data);
  }

  /** The bytes read as UTF-8. */
  @Override
  public String toString() {
    return new String(data, UTF_8);
  }
}
