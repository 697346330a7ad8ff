package pigpipe.toolkit.pig.relation;

import pigpipe.error.Failure;
import pigpipe.toolkit.tables.Catalog;
import pigpipe.type.Schema;

/** Hears of what is wrong with a script. */
public interface Listener {
  void warning(Failure warning);

  /**
   * Hears of what is often meant, but is also a common mistake. Saying it may take a search, so it
   * is asked for.
   */
  default boolean wantsAdvice() {
    return false;
  }

  /** The tables that HCatLoader and HCatStorer use. It is the same one each time. */
  default Catalog catalog() {
    throw Failure.usage("tables cannot be used here");
  }

  /** Where to look for the files that say what a LOAD's columns are. */
  default String inputOf(String alias, String path, Schema declared) {
    return path;
  }

  /** If this returns, the analysis goes on with the next statement that does not need this one. */
  default void error(Failure error) {
    throw error;
  }
}
