package pigpipe.toolkit.pig.effect;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.toolkit.plan.Script;
import pigpipe.user.Registration;

/** SET, and the properties of the command line. */
public final class SetCommand {
  private SetCommand() {}

  public static void analyse(Schedule schedule, List<String> words) {
    if (words.size() > 2) {
      boolean equals = words.get(1).equals("=");
      throw Failure.usage("SET takes a name and one value")
          .hint(
              equals
                  ? "Leave out the equals sign."
                  : "Put a value that holds spaces in single quotes.");
    }
    if (words.size() == 2) {
      set(schedule, words.get(0), words.get(1));
      return;
    }
    for (String key : words.isEmpty() ? schedule.settings().keySet() : words) {
      String value = schedule.settings().get(key);
      schedule.print(value == null ? key + " is not defined\n" : key + "=" + value + "\n");
    }
  }

  public static void set(Schedule schedule, String key, String value) {
    if (key.equals(Script.DEFAULT_PARALLEL)) {
      try {
        Integer.parseInt(value);
      } catch (NumberFormatException e) {
        throw Failure.usage(key + " takes a whole number of reducers, not " + value);
      }
    }
    if (key.startsWith("pig.additional.jars")) {
      for (String jar : value.split(key.endsWith(".uris") ? "," : "[,:]", -1)) {
        schedule.userCode().register(Registration.of(List.of(jar)));
      }
    }
    schedule.settings().put(key, key.equals(Script.TIME_ZONE) ? zone(value).getId() : value);
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(name, ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      throw Failure.usage(name + " is not a time zone")
          .hint("Write one such as +05:30, UTC or Europe/Oslo.");
    }
  }
}
