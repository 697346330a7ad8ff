package pigpipe.toolkit.interactive;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Vocabulary;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import pigpipe.function.Builtin;
import pigpipe.function.Functions;
import pigpipe.io.Locations;
import pigpipe.toolkit.pig.grunt.Verb;
import pigpipe.toolkit.pig.syntax.PigLatinLexer;
import pigpipe.type.Kind;
import pigpipe.type.Schema;

/** Offers the words that could stand at the cursor. The line editor keeps those that fit. */
final class Completions implements Completer {
  private final Supplier<Map<String, Schema>> relations;

  Completions(Supplier<Map<String, Schema>> relations) {
    this.relations = relations;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    for (String word : words(line.line().substring(0, line.cursor()), line.word())) {
      candidates.add(new Candidate(word, word, null, null, null, null, false));
    }
  }

  Set<String> words(String before, String word) {
    if (TypedText.isInString(before) || TypedText.takesPaths(before)) {
      return paths(word);
    }
    var words = new TreeSet<>(relations.get().keySet());
    if (before.matches(
        "(?is).*\\b(dump|describe|explain|illustrate|store|foreach|filter)\\s+\\w*")) {
      return words;
    }
    for (String name : before.split("\\W+", -1)) {
      addColumns(relations.get().getOrDefault(name, Schema.UNKNOWN), word.contains("."), words);
    }
    // A name of the user's is the likelier wish, and Tab can only finish a word that has no rival.
    if (words.stream().noneMatch(name -> name.startsWith(word))) {
      addLanguage(words);
    }
    return words;
  }

  private static void addColumns(Schema schema, boolean members, Set<String> words) {
    for (int i = 0; i < schema.size(); i++) {
      String column = schema.reference(i);
      words.addAll(List.of(column, schema.label(i)));
      Schema inner = schema.type(i).members();
      for (int j = 0; members && j < inner.size(); j++) {
        words.add(column + "." + inner.reference(j));
      }
    }
  }

  private static void addLanguage(Set<String> words) {
    Vocabulary vocabulary = PigLatinLexer.VOCABULARY;
    for (int type = 1; type <= vocabulary.getMaxTokenType(); type++) {
      String name = vocabulary.getSymbolicName(type);
      if (name != null && vocabulary.getLiteralName(type) != null) {
        words.add(name);
      }
    }
    for (Verb verb : Verb.values()) {
      words.add(verb.name());
    }
    for (Kind kind : Kind.values()) {
      if (!words.contains(kind.name())) {
        words.add(kind.toString());
      }
    }
    for (Builtin function : Functions.all()) {
      words.add(function.name());
    }
    words.addAll(List.of("FLATTEN", "PigStorage", "TextLoader", "JsonLoader", "JsonStorage"));
  }

  private static Set<String> paths(String word) {
    String folder = word.substring(0, word.lastIndexOf('/') + 1);
    var paths = new TreeSet<String>();
    if (Files.isDirectory(Path.of(folder)) && Files.isReadable(Path.of(folder))) {
      for (Path child : Locations.children(Path.of(folder))) {
        paths.add(folder + child.getFileName() + (Files.isDirectory(child) ? "/" : ""));
      }
    }
    return paths;
  }
}
