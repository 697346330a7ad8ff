package pigpipe.io;

import java.util.Map;

/** The launcher sets LC_ALL for the JVM's sake. A user's own programs must not inherit that. */
public final class CallerLocale {
  private CallerLocale() {}

  /** Gives a child process the LC_ALL that the launcher was called with. */
  public static void restore(Map<String, String> environment) {
    String original = System.getProperty("pigpipe.callerLocale");
    if ("".equals(original)) {
      environment.remove("LC_ALL");
    } else if (original != null) {
      environment.put("LC_ALL", original);
    }
  }
}
