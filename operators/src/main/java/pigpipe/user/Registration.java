package pigpipe.user;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import pigpipe.error.Failure;

/**
 * A file of the user's code, as REGISTER names it.
 *
 * @param namespace what comes before the names of its Python functions; may be empty
 */
public record Registration(String file, Language language, String namespace) {
  /** What a file holds. */
  public enum Language {
    JAVA,
    JYTHON,
    STREAMING_PYTHON;

    static Language of(String name) {
      return switch (name.toLowerCase(Locale.ROOT)) {
        case "jython", "org.apache.pig.scripting.jython.jythonscriptengine" -> JYTHON;
        case "streaming_python", "org.apache.pig.scripting.streaming.python.pythonscriptengine" ->
            STREAMING_PYTHON;
        default ->
            throw Failure.usage("functions in " + name + " are not supported")
                .hint(
                    "Write USING jython or USING streaming_python, or STREAM the rows through a program.");
      };
    }
  }

  /**
   * Reads {@code FILE [USING language] [AS namespace]}. A bare udfs.py is Python 3, under the name
   * udfs.
   */
  public static Registration of(List<String> words) {
    int end = words.size();
    String namespace =
        end > 2 && words.get(end - 2).equalsIgnoreCase("as") ? words.get(end - 1) : null;
    end -= namespace == null ? 0 : 2;
    String language =
        end > 2 && words.get(end - 2).equalsIgnoreCase("using") ? words.get(end - 1) : null;
    end -= language == null ? 0 : 2;
    String file = String.join(" ", words.subList(0, end));
    if (file.isEmpty()) {
      throw Failure.usage("REGISTER needs a file")
          .hint("Write REGISTER 'udfs.jar', or REGISTER 'udfs.py' USING jython AS udfs.");
    }
    if (language != null) {
      return new Registration(file, Language.of(language), requireNonNullElse(namespace, ""));
    }
    if (!file.endsWith(".py")) {
      return new Registration(file, Language.JAVA, "");
    }
    String stem = file.substring(file.lastIndexOf('/') + 1, file.length() - ".py".length());
    return new Registration(file, Language.STREAMING_PYTHON, requireNonNullElse(namespace, stem));
  }

  /** The value of {@code --register}. */
  @Override
  public String toString() {
    return language == Language.JAVA
        ? file
        : file
            + " using "
            + language.name().toLowerCase(Locale.ROOT)
            + (namespace.isEmpty() ? "" : " as " + namespace);
  }
}
