package pigpipe.format.hive;

import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.format.Syntax;
import pigpipe.hive.HiveType;
import pigpipe.text.Fields;

/** How a table's rows are written in its lines. */
public interface SerDe {
  String DELIMITED = "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe";
  String JSON = "org.apache.hadoop.hive.serde2.JsonSerDe";

  default Syntax syntax() {
    return Syntax.LINES;
  }

  Batch read(Fields fields, Context context);

  void write(Batch rows, ByteBuilder out);

  /** Whether the SerDe makes every column a string, whatever its declared type. */
  static boolean givesStrings(String name) {
    return name.endsWith("OpenCSVSerde");
  }

  static SerDe of(String name, HiveType columns, Options options) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "LazySimpleSerDe", "MultiDelimitSerDe", HiveTable.RESULT, HiveTable.PROGRAM ->
          new DelimitedSerDe(name, columns, options);
      case "OpenCSVSerde" -> new CsvSerDe(columns, options);
      case "JsonSerDe" -> new JsonSerDe(columns);
      case "RegexSerDe" -> new RegexSerDe(columns, options);
      default ->
          throw Failure.usage("pigpipe has no support for the SerDe " + name)
              .hint("It reads delimited text, OpenCSVSerde, JsonSerDe and RegexSerDe.");
    };
  }
}
