package pigpipe.toolkit.streaming.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import pigpipe.data.ByteBuilder;

/** A view of some bytes. It is pointed at each row in turn, so that rows allocate nothing. */
final class Slice {
  byte[] data = new byte[0];
  int start;
  int end;

  Slice set(byte[] newData, int newStart, int newEnd) {
    data = newData;
    start = newStart;
    end = newEnd;
    return this;
  }

  Slice set(ByteBuilder bytes) {
    return set(bytes.data(), 0, bytes.length());
  }

  int length() {
    return end - start;
  }

  /** The first place of {@code wanted} at or after {@code from}, or {@link #end}. */
  int find(byte[] wanted, int from) {
    for (int at = from; at <= end - wanted.length; at++) {
      if (data[at] == wanted[0]
          && Arrays.equals(data, at + 1, at + wanted.length, wanted, 1, wanted.length)) {
        return at;
      }
    }
    return end;
  }

  int compareTo(ByteBuilder other) {
    return Arrays.compareUnsigned(data, start, end, other.data(), 0, other.length());
  }

  void appendTo(ByteBuilder out) {
    out.add(data, start, end);
  }

  @Override
  public String toString() {
    return new String(data, start, length(), UTF_8);
  }
}
