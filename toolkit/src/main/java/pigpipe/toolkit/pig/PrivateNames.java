package pigpipe.toolkit.pig;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import pigpipe.toolkit.pig.relation.Aliases;
import pigpipe.toolkit.pig.relation.Relation;
import pigpipe.toolkit.pig.syntax.Parsed;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssignOperationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssignRelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.AssignmentContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.CallMacroContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.ColumnContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.MacroInputContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.NameContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.RelationContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.SplitBranchContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StoreContext;
import pigpipe.toolkit.source.SourceText;
import pigpipe.type.Field;
import pigpipe.type.Schema;

/**
 * Keeps the aliases of one call of a macro to itself, by renaming them as Pig does: in the first
 * call of m, {@code g} becomes {@code macro_m_g_0}. The names show in schemas, and scripts use
 * them.
 */
final class PrivateNames {
  private final String macro;
  private final int call;
  private final Set<String> shared;
  private final Aliases aliases;
  private final Set<String> own = new HashSet<>();

  /** {@code shared} holds the call's arguments and results, which keep their names. */
  PrivateNames(String macro, int call, Set<String> shared, Aliases aliases) {
    this.macro = macro;
    this.call = call;
    this.shared = shared;
    this.aliases = aliases;
  }

  String rename(String alias) {
    return own.contains(alias) ? privateName(alias) : alias;
  }

  /** The statement with its private aliases renamed. */
  Parsed apply(Parsed statement) {
    var names = new ArrayList<NameContext>();
    collect(statement.statement(), names);
    var columns = new HashSet<String>();
    for (NameContext name : names) {
      Relation input =
          name.getParent() instanceof RelationContext ? aliases.find(rename(name.getText())) : null;
      if (input != null) {
        addColumns(input.schema(), columns);
      }
      if (name.getParent() instanceof AssignmentContext) {
        columns.add(name.getText());
      }
    }
    SourceText.Editor editor = statement.source().edit();
    var defined = new ArrayList<String>();
    for (NameContext name : names) {
      int start = statement.index(name.getStart().getStartIndex());
      String renamed = defines(name) ? define(name.getText(), defined) : use(name, columns);
      if (!renamed.equals(name.getText())) {
        editor.replace(start, start + name.getText().length(), renamed);
      }
    }
    own.addAll(defined);
    return new Parsed(editor.finish());
  }

  /** The statement that defines an alias cannot use it yet. */
  private String define(String alias, List<String> defined) {
    if (shared.contains(alias)) {
      return alias;
    }
    defined.add(alias);
    return privateName(alias);
  }

  private String privateName(String alias) {
    return "macro_" + macro + "_" + alias + "_" + call;
  }

  private String use(NameContext name, Set<String> columns) {
    ParserRuleContext parent = name.getParent();
    if (parent instanceof RelationContext || parent instanceof MacroInputContext) {
      return rename(name.getText());
    }
    if (!(parent instanceof ColumnContext) || columns.contains(name.getText())) {
      return name.getText();
    }
    String[] parts = name.getText().split("::", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i < parts.length - 1 || !columns.contains(parts[i])) {
        parts[i] = rename(parts[i]);
      }
    }
    return String.join("::", parts);
  }

  private static boolean defines(NameContext name) {
    ParserRuleContext parent = name.getParent();
    if (parent instanceof CallMacroContext call) {
      return call.targets.contains(name);
    }
    return parent instanceof AssignOperationContext
        || parent instanceof AssignRelationContext
        || parent instanceof StoreContext
        || parent instanceof SplitBranchContext;
  }

  private static void collect(ParserRuleContext rule, List<NameContext> names) {
    if (rule instanceof NameContext name) {
      names.add(name);
    }
    for (ParserRuleContext child : rule.getRuleContexts(ParserRuleContext.class)) {
      collect(child, names);
    }
  }

  /** A column that has the name of a private alias is still that column. */
  private static void addColumns(Schema schema, Set<String> columns) {
    for (Field field : schema.fields()) {
      String name = field.name();
      if (name != null) {
        columns.add(name);
        columns.add(name.substring(name.lastIndexOf(':') + 1));
      }
      addColumns(field.type().members(), columns);
    }
  }
}
