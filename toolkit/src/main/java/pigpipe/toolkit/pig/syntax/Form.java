package pigpipe.toolkit.pig.syntax;

import org.jspecify.annotations.Nullable;

/** An example of each statement, for error messages. */
enum Form {
  LOAD("b = LOAD 'path' USING PigStorage(',') AS (name:chararray, n:int);"),
  FILTER("b = FILTER a BY n > 1 AND name IS NOT NULL;"),
  FOREACH("b = FOREACH a GENERATE name, n * 2 AS twice;"),
  GROUP("b = GROUP a BY name;  b = GROUP a BY (name, n);  b = GROUP a ALL;"),
  COGROUP("c = COGROUP a BY name, b BY name;"),
  JOIN("c = JOIN a BY name, b BY name;  c = JOIN a BY (name, n) LEFT OUTER, b BY (name, n);"),
  CROSS("c = CROSS a, b;"),
  UNION("c = UNION a, b;"),
  DISTINCT("b = DISTINCT a;  b = DISTINCT (FOREACH a GENERATE name);"),
  ORDER("b = ORDER a BY n DESC, name;"),
  LIMIT("b = LIMIT a 10;"),
  SAMPLE("b = SAMPLE a 0.1;"),
  RANK("b = RANK a BY n DESC DENSE;"),
  CUBE("b = CUBE a BY CUBE(name, n);  b = CUBE a BY ROLLUP(name, n);"),
  STREAM("b = STREAM a THROUGH `command` AS (name:chararray);"),
  STORE("STORE a INTO 'folder' USING PigStorage(',');"),
  SPLIT("SPLIT a INTO b IF n > 1, c IF n < 0, d OTHERWISE;"),
  ASSERT("ASSERT a BY n > 0, 'message';"),
  DEFINE("DEFINE Csv PigStorage(',');"),
  IMPORT("IMPORT 'macros.pig';"),
  REGISTER("REGISTER 'functions.jar';"),
  DUMP("DUMP a;"),
  DESCRIBE("DESCRIBE a;"),
  EXPLAIN("EXPLAIN a;"),
  ILLUSTRATE("ILLUSTRATE a;");

  private final String example;

  Form(String example) {
    this.example = example;
  }

  static @Nullable Form of(String word) {
    for (Form form : values()) {
      if (form.name().equalsIgnoreCase(word)) {
        return form;
      }
    }
    return null;
  }

  boolean hasResult() {
    return !example.startsWith(name());
  }

  String hint() {
    return "For example: " + example;
  }
}
