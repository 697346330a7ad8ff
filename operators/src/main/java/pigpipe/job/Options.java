package pigpipe.job;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pigpipe.error.Failure;

/** Words that come in pairs: an option and its value. */
final class Options {
  private final List<String> words;

  Options(List<String> words, String... known) {
    this.words = words;
    for (int i = 0; i < words.size(); i += 2) {
      if (!List.of(known).contains(words.get(i)) || i + 1 == words.size()) {
        throw Failure.usage(words.get(i) + " is not an option with its value")
            .hint("See pig-job --help.");
      }
    }
  }

  /** The values of an option, in order. */
  List<String> all(String option) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < words.size(); i += 2) {
      if (words.get(i).equals(option)) {
        values.add(words.get(i + 1));
      }
    }
    return values;
  }

  /** The last value of an option that takes a positive number; 0 if it is not given. */
  int number(String option) {
    int number = 0;
    for (String value : all(option)) {
      if (!value.matches("[1-9][0-9]{0,5}")) {
        throw Failure.usage(option + " takes a number from 1 to 999999, not " + value);
      }
      number = Integer.parseInt(value);
    }
    return number;
  }

  /** The values of an option that takes NAME=VALUE. */
  Map<String, String> named(String option) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String pair : all(option)) {
      int equals = pair.indexOf('=');
      if (equals <= 0) {
        throw Failure.usage(option + " takes NAME=VALUE, not " + pair);
      }
      values.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return values;
  }
}
