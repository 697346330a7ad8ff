package pigpipe.toolkit.pig.grunt;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.toolkit.source.SourceText;

/** A macro's definition. Its body is text, which becomes statements anew at each call. */
public record Macro(
    String name, List<String> inputs, List<String> outputs, SourceText body, Position position)
    implements Statement {
  private static final int SHOWN_CALLS = 5;
  private static final String DEFINE = "define";
  private static final String HEADING =
      "(?i)define\\s+(\\w+)\\s*\\(([\\w\\s,]*)\\)\\s*returns\\s+([\\w\\s,]+)";

  /** Whether {@code DEFINE name (} starts here. */
  static boolean startsAt(String text, int start) {
    if (!Lexical.wordAt(text, start, DEFINE)) {
      return false;
    }
    int name = Lexical.blankEnd(text, start + DEFINE.length());
    return text.startsWith("(", Lexical.blankEnd(text, Lexical.nameEnd(text, name)));
  }

  static Macro parse(SourceText definition) {
    String text = definition.text();
    StringBuilder heading = new StringBuilder();
    int open = 0;
    while (open < text.length() && text.charAt(open) != '{') {
      int blankEnd = Lexical.blankEnd(text, open);
      heading.append(blankEnd > open ? ' ' : text.charAt(open));
      open = Math.max(open + 1, blankEnd);
    }
    Matcher parts = Pattern.compile(HEADING).matcher(heading);
    if (!parts.matches() || open == text.length()) {
      throw Failure.usage("this is not a macro's heading")
          .hint(
              "Write DEFINE name(input, ...) RETURNS output, ... { statements }, or RETURNS void.")
          .at(definition.position(0));
    }
    if (!text.endsWith("}")) {
      throw Failure.usage("the body of macro " + parts.group(1) + " is never closed")
          .hint("End it with }.")
          .at(definition.position(open));
    }
    boolean isVoid = parts.group(3).strip().equalsIgnoreCase("void");
    return new Macro(
        parts.group(1),
        names(parts.group(2)),
        isVoid ? List.of() : names(parts.group(3)),
        definition.slice(open + 1, text.length() - 1),
        definition.position(0));
  }

  /**
   * The statements of one call.
   *
   * @param arguments as they are written, with their quotes
   * @param results the aliases before the call's equals sign
   */
  public List<Statement> expand(
      List<String> arguments, List<String> results, Parameters global, Position call) {
    checkCount("takes", "argument", inputs, arguments, call);
    checkCount("returns", "relation", outputs, results, call);
    Parameters parameters = global.nested();
    for (int i = 0; i < inputs.size(); i++) {
      String argument = arguments.get(i);
      boolean quoted = argument.startsWith("'");
      parameters.put(
          inputs.get(i),
          quoted ? argument.substring(1, argument.length() - 1).replace("\\'", "'") : argument);
    }
    for (int i = 0; i < outputs.size(); i++) {
      parameters.put(outputs.get(i), results.get(i));
    }
    String context = "in macro " + name + ", called at " + call;
    String outer = call.context();
    // A long chain shows only its two ends.
    outer =
        outer.lines().count() > SHOWN_CALLS
            ? "...\n" + outer.substring(outer.lastIndexOf('\n') + 1)
            : outer;
    SourceText text = body.within(outer.isEmpty() ? context : context + "\n" + outer);
    return StatementReader.read(Preprocessor.apply(text, parameters));
  }

  private void checkCount(
      String verb, String noun, List<String> declared, List<String> given, Position call) {
    if (declared.size() != given.size()) {
      String wanted = declared.size() + " " + noun + (declared.size() == 1 ? "" : "s");
      throw Failure.usage("macro " + name + " " + verb + " " + wanted + ", not " + given.size())
          .hint("It is defined at " + position + " as " + heading() + ".")
          .at(call);
    }
  }

  private String heading() {
    String results = outputs.isEmpty() ? "void" : String.join(", ", outputs);
    return name + "(" + String.join(", ", inputs) + ") RETURNS " + results;
  }

  private static List<String> names(String list) {
    return list.isBlank() ? List.of() : List.of(list.strip().split("\\s*,\\s*"));
  }
}
