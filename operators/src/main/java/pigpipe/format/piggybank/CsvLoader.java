package pigpipe.format.piggybank;

import java.util.List;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.format.Delimited;
import pigpipe.format.Input;
import pigpipe.format.Loader;
import pigpipe.format.Syntax;
import pigpipe.format.TextSource;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.QuoteRules;
import pigpipe.type.Schema;

/** CSVLoader: quoted fields between commas, one record to a line. */
public record CsvLoader(FunctionSpec spec) implements Loader {
  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs,
        new Syntax((byte) ',', true, QuoteRules.CSV_LOADER),
        (fields, chunk) -> Delimited.typed(fields, schema, chunk.context()));
  }
}
