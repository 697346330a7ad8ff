package pigpipe.syntax;

import java.util.ArrayList;
import java.util.Map;
import java.util.StringJoiner;
import pigpipe.data.Batch;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Worker;
import pigpipe.expr.Casts;
import pigpipe.expr.Projection;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Schema;

/** Rows of every type, and ways to run expressions over them. */
final class Samples {
  static final Schema ROW =
      Resolver.schema(
          span(
              "id:int, big:long, f:float, d:double, s:chararray, u, ok:boolean, `Unit Price`:bigdecimal, a::k:int, b::k:int, who:(name:chararray, age:int), items:{(sku:chararray, n:int, id:int)}, tags:map[int], notes:map[]"));
  static final Scope PIG =
      Scope.of(ROW, Dialect.PIG).withRelations(Map.of("total", Resolver.schema(span("n:long"))));
  static final Batch ROWS =
      rows(
          ROW,
          "1|10|1.5|2.25|ada|100.5|true|0.10|1|2|(ada,34)|{(tea,2,7),(jam,1,8),(tea,5,9)}|[x#1]|[y#2]",
          "2|-7|0|0|ben|007|false|3|3|3|(ben,)|{}|[]|[y#z]",
          "3|||||||||||||");

  private Samples() {}

  static Span span(String text) {
    return Span.of("test", text);
  }

  /** Rows from lines whose fields are separated by bars. */
  static Batch rows(Schema schema, String... lines) {
    var tuples = new ArrayList<Tuple>();
    for (String line : lines) {
      String[] texts = line.split("\\|", -1);
      Object[] values = new Object[texts.length];
      for (int i = 0; i < texts.length; i++) {
        values[i] = texts[i].isEmpty() ? null : Casts.cast(Bytes.of(texts[i]), schema.type(i));
      }
      tuples.add(new Tuple(values));
    }
    return Batch.ofRows(schema, tuples);
  }

  /** The generated rows as DUMP prints them, separated by spaces. */
  static String generate(Projection projection, Batch rows) {
    var context =
        new Context(Worker.alone(new Run(Settings.forScripts())), Map.of("total", new Tuple(2L)));
    var text = new StringJoiner(" ");
    projection.apply(
        rows,
        context,
        (out, origins) -> {
          for (int row = 0; row < out.size(); row++) {
            text.add(ValuePrinter.print(out.row(row)));
          }
        });
    return text.toString();
  }

  static Projection projection(Scope scope, String text) {
    return new Resolver(scope).projection(span(text));
  }
}
