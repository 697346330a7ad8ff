package pigpipe.toolkit.interactive;

import java.util.Map;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.source.SourceText;
import pigpipe.type.Schema;

/** What a session needs of the language that is typed. */
public interface Language {
  String name();

  String prompt();

  String help();

  /** Whether the text ends with a whole statement. */
  boolean isComplete(String typed);

  /** Analyses statements. After an error, none of their steps is left to run later. */
  Script read(SourceText text);

  boolean hasQuit();

  /** The relations or tables that can be named, for completion. */
  Map<String, Schema> schemas();
}
