package pigpipe.toolkit.testing;

import java.util.stream.Stream;

/** Narrows the tests that are folders of data: {@code -Dcases=join/,order/limit}. */
public final class Selection {
  private Selection() {}

  public static boolean includes(String name) {
    return Stream.of(System.getProperty("cases", "").split(",")).anyMatch(name::startsWith);
  }
}
