package pigpipe.toolkit.pig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.error.Suggestions;
import pigpipe.function.Functions;
import pigpipe.toolkit.pig.grunt.Macro;
import pigpipe.toolkit.pig.grunt.Parameters;
import pigpipe.toolkit.pig.grunt.Statement;
import pigpipe.toolkit.pig.relation.Aliases;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CallMacroContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.MacroInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.NameContext;

/** The macros that a script has defined or imported, and their calls. */
final class Macros {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_EXPANDED = 20_000;

  private int expanded;
  private final Map<String, Macro> macros = new LinkedHashMap<>();
  private final Map<String, Integer> calls = new HashMap<>();
  private final Set<String> active = new LinkedHashSet<>();
  private final Aliases aliases;

  /** Analyses the statements of a macro's body. */
  @FunctionalInterface
  interface Body {
    void analyse(List<Statement> statements, PrivateNames names);
  }

  Macros(Aliases aliases) {
    this.aliases = aliases;
  }

  void define(Macro macro) {
    macros.put(macro.name(), macro);
  }

  /** Lets a script call a macro above its definition. */
  void announce(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Macro macro) {
        macros.putIfAbsent(macro.name(), macro);
      }
    }
  }

  void call(CallMacroContext call, Parsed parsed, Parameters parameters, Body body) {
    Position position = parsed.position(call.macro);
    Macro macro = find(Parsed.name(call.macro), position);
    var arguments = new ArrayList<String>();
    var results = new ArrayList<String>();
    for (MacroInputContext input : call.macroInputs().macroInput()) {
      arguments.add(input.getText());
    }
    for (NameContext target : call.targets) {
      results.add(target.getText());
    }
    var shared = new HashSet<>(results);
    for (String argument : arguments) {
      shared.add(argument.replace("'", ""));
    }
    List<Statement> statements = macro.expand(arguments, results, parameters, position);
    expanded = statements.size() + (active.isEmpty() ? 0 : expanded);
    if (active.size() == MAX_DEPTH || expanded > MAX_EXPANDED) {
      String excess =
          expanded > MAX_EXPANDED
              ? "grows to more than " + MAX_EXPANDED + " statements"
              : "nests macros more than " + MAX_DEPTH + " deep";
      throw Failure.usage(
              "the call of macro "
                  + active.stream().findFirst().orElse(macro.name())
                  + " "
                  + excess)
          .hint("Do part of the work in another call.")
          .at(position);
    }
    if (!active.add(macro.name())) {
      throw Failure.usage(
              "macro "
                  + macro.name()
                  + " calls itself: "
                  + String.join(" > ", active)
                  + " > "
                  + macro.name())
          .hint("A macro is expanded before any data is read, so it could never stop.")
          .at(position);
    }
    int number = calls.getOrDefault(macro.name(), 0);
    calls.put(macro.name(), number + 1);
    try {
      body.analyse(statements, new PrivateNames(macro.name(), number, shared, aliases));
    } finally {
      active.remove(macro.name());
    }
    for (int i = 0; i < results.size(); i++) {
      if (aliases.find(results.get(i)) == null) {
        String output = "$" + macro.outputs().get(i);
        throw Failure.usage("macro " + macro.name() + " never defines " + output)
            .hint("Assign to it in the macro's body: " + output + " = ...")
            .at(position);
      }
    }
  }

  private Macro find(String name, Position position) {
    Macro macro = macros.get(name);
    if (macro == null && Functions.find(name.toUpperCase(Locale.ROOT)) != null) {
      throw Failure.usage(name + " is a function of columns, not of relations")
          .hint("To count rows: n = FOREACH (GROUP a ALL) GENERATE COUNT_STAR(a);")
          .at(position);
    }
    if (macro == null) {
      String nearest = Suggestions.didYouMean(name, macros.keySet());
      throw Failure.usage("there is no macro named " + name)
          .hint(nearest.isEmpty() ? "DEFINE or IMPORT it first." : nearest)
          .at(position);
    }
    return macro;
  }
}
