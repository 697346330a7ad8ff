package pigpipe.format.piggybank;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.data.Batch;
import pigpipe.data.Bytes;
import pigpipe.data.BytesVector;
import pigpipe.data.Vectors;
import pigpipe.engine.Block;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.format.Arguments;
import pigpipe.format.Delimited;
import pigpipe.format.Input;
import pigpipe.format.Loader;
import pigpipe.format.Syntax;
import pigpipe.format.TextSource;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * XMLLoader: the text of each element of one name, without its line ends. As in Pig, tags are found
 * by pattern, so those inside comments count too.
 */
public final class XmlLoader implements Loader {
  private final FunctionSpec spec;
  private final Pattern tag;

  public XmlLoader(FunctionSpec spec) {
    var arguments = new Arguments(spec, 1, 1, "'book'");
    String name = arguments.text(0, "");
    if (!name.matches("[\\p{L}_][\\p{L}\\d_.:-]*")) {
      throw arguments.refuse(0, "Give the name of an element, without brackets.");
    }
    this.spec = spec;
    tag = Pattern.compile("<(/?)\\s*" + Pattern.quote(name) + "(?:\\s[^>]*?)?(/?)>");
  }

  @Override
  public FunctionSpec spec() {
    return spec;
  }

  @Override
  public boolean needsFileBoundaries() {
    return true;
  }

  @Override
  public boolean isSplittable() {
    return false;
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs,
        input -> {
          var elements = new Elements(input.name());
          return new TextSource.Plan(
              input,
              Syntax.LINES,
              (lines, chunk) -> {
                chunk.awaitEarlierBlocks();
                List<String> found = elements.endingIn((BytesVector) lines.column(0));
                return Delimited.typed(
                    Batch.of(
                        Vectors.compute(Type.BYTEARRAY, found.size(), i -> Bytes.of(found.get(i)))),
                    schema,
                    chunk.context());
              });
        });
  }

  /** Follows one file, block after block. */
  private final class Elements {
    private final String file;
    private final StringBuilder text = new StringBuilder();
    private int searched;
    private int depth;

    Elements(String file) {
      this.file = file;
    }

    List<String> endingIn(BytesVector lines) {
      for (int row = 0; row < lines.size(); row++) {
        text.append(lines.string(row));
      }
      Block.checkLineLength(text.length(), file + ", where an element may lack its end,");
      var found = new ArrayList<String>();
      int start = 0;
      Matcher next = tag.matcher(text);
      for (; next.find(searched); searched = next.end()) {
        boolean closes = !next.group(1).isEmpty();
        if (closes && depth == 0) {
          continue;
        }
        start = depth == 0 ? next.start() : start;
        depth += closes ? -1 : next.group(2).isEmpty() ? 1 : 0;
        if (depth == 0) {
          found.add(text.substring(start, next.end()));
        }
      }
      // The last tag may go on in the next block.
      int lastTag = text.lastIndexOf("<");
      searched = lastTag < searched ? text.length() : lastTag;
      int done = depth == 0 ? searched : start;
      text.delete(0, done);
      searched -= done;
      return found;
    }
  }
}
