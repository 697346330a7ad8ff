package pigpipe.toolkit.pig.grunt;

import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Position;
import pigpipe.toolkit.source.SourceText;

/** One piece of a script, after parameters have been substituted. */
public sealed interface Statement permits Statement.Latin, Statement.Command, Macro {
  Position position();

  /** A statement for the grammar. */
  record Latin(SourceText source) implements Statement {
    @Override
    public Position position() {
      return source.position(0);
    }
  }

  /** A command of Grunt and its arguments. */
  record Command(Verb verb, List<Word> words, Position position) implements Statement {
    /** The text of each argument. */
    public List<String> arguments() {
      var texts = new ArrayList<String>();
      for (Word word : words) {
        texts.add(word.text());
      }
      return texts;
    }
  }

  /** An argument of a command, without its quotes. */
  record Word(String text, Position position) {}
}
