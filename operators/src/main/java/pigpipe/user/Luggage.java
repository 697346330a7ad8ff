package pigpipe.user;

import java.util.List;
import java.util.Map;

/**
 * What a process needs, beside pigpipe's operators, to run some of the user's code.
 *
 * @param files further files, such as the modules that a Python file imports
 * @param settings what SET gave, for code that can read it
 */
public record Luggage(
    List<Registration> registrations,
    List<String> files,
    List<Plugin> plugins,
    Map<String, String> settings) {
  /** A kernel or a format that comes from the user's code. */
  public interface Carrier {
    Luggage luggage();
  }
}
