package pigpipe.engine;

/** What every command prints for --version. */
public final class Version {
  private Version() {}

  public static String line() {
    return "pigpipe " + Version.class.getPackage().getImplementationVersion() + "\n";
  }
}
