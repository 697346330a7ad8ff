package pigpipe.user;

import java.util.List;
import java.util.Map;

/**
 * What a process needs, beside pigpipe's operators, to run some of the user's code.
 *
 * @param files further files of this machine, such as the modules that a Python file imports
 * @param cached files of the job's file system, each as {@code PATH#NAME}
 * @param settings what SET gave, for code that can read it
 */
public record Luggage(
    List<Registration> registrations,
    List<Plugin> plugins,
    List<String> files,
    List<String> cached,
    Map<String, String> settings) {
  /** A kernel or a format that comes from the user's code. */
  public interface Carrier {
    Luggage luggage();
  }

  Luggage(List<Registration> registrations, List<Plugin> plugins, Map<String, String> settings) {
    this(registrations, plugins, List.of(), List.of(), settings);
  }

  public Luggage withFiles(List<String> newFiles, List<String> newCached) {
    return new Luggage(registrations, plugins, newFiles, newCached, settings);
  }
}
