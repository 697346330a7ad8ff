package pigpipe.syntax;

import java.util.List;
import java.util.StringJoiner;
import pigpipe.type.Names;

/** A function or format with its constructor's arguments, such as {@code PigStorage(',')}. */
public record FunctionSpec(String name, List<String> arguments) {
  @Override
  public String toString() {
    var text = new StringJoiner(", ", name + "(", ")").setEmptyValue(name);
    for (String argument : arguments) {
      text.add(Names.literal(argument));
    }
    return text.toString();
  }
}
