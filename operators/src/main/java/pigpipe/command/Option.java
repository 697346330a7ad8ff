package pigpipe.command;

/**
 * An option of a command.
 *
 * @param alias a second name, or empty
 * @param value what help calls its value; empty for a flag
 */
record Option(String name, String alias, String value, String help) {
  static Option flag(String name, String help) {
    return new Option(name, "", "", help);
  }

  static Option of(String name, String value, String help) {
    return new Option(name, "", value, help);
  }

  Option or(String other) {
    return new Option(name, other, value, help);
  }

  boolean isFlag() {
    return value.isEmpty();
  }
}
