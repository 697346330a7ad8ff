package pigpipe.engine;

import java.nio.file.Path;

/**
 * What holds for a whole run.
 *
 * @param memory how many bytes of rows the operators may hold before they spill
 * @param temp the folder for spills
 * @param byHand whether text is checked as a file at hand, rather than read by Pig's rules alone
 * @param lenient whether a bad value becomes null and is counted, rather than failing the run
 */
public record Settings(int threads, long memory, Path temp, boolean byHand, boolean lenient) {
  /** The settings of a script: Pig's rules, on the whole machine. */
  public static Settings forScripts() {
    Runtime runtime = Runtime.getRuntime();
    String temp = System.getenv("TMPDIR");
    return new Settings(
        Integer.getInteger("pigpipe.threads", runtime.availableProcessors()),
        Long.getLong("pigpipe.memory", runtime.maxMemory() / 3),
        Path.of(temp == null || temp.isEmpty() ? System.getProperty("java.io.tmpdir") : temp),
        false,
        true);
  }

  public Settings withRules(boolean newByHand, boolean newLenient) {
    return new Settings(threads, memory, temp, newByHand, newLenient);
  }

  public Settings withResources(int newThreads, long newMemory) {
    return new Settings(newThreads, newMemory, temp, byHand, lenient);
  }
}
