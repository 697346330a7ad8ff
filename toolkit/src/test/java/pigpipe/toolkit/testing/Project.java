package pigpipe.toolkit.testing;

import java.nio.file.Path;

/** The folders of the project under test, as the build names them. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("pigpipe.root"));
  public static final Path TEST_DATA = ROOT.resolve("test-data");

  /** Holds bin and lib, once {@code make} has run. */
  public static final Path HOME = Path.of(System.getProperty("pigpipe.home"));

  public static final Path BIN = HOME.resolve("bin");

  private Project() {}
}
