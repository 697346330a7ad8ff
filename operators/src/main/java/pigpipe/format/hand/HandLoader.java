package pigpipe.format.hand;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.error.Failure;
import pigpipe.format.Head;
import pigpipe.format.Input;
import pigpipe.format.Loader;
import pigpipe.format.Syntax;
import pigpipe.format.TextSource;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Fields;
import pigpipe.type.Schema;

/** Reads the inputs of an operator that was typed by hand. It serves one run. */
public final class HandLoader implements Loader {
  private final TextOptions options;
  private final Consumer<Failure> warnings;

  /** The inputs that were read ahead for a header, ready to be read from their start again. */
  private final List<Input> opened = new ArrayList<>();

  private @Nullable Header header;

  public HandLoader(TextOptions options, Consumer<Failure> warnings) {
    this.options = options;
    this.warnings = warnings;
  }

  @Override
  public FunctionSpec spec() {
    return new FunctionSpec(
        options.quoting() == TextOptions.Quoting.CSV ? "csv" : "plain", List.of());
  }

  /** The columns that the first header names, with the types that {@code declared} gives them. */
  public Schema readHeader(List<Input> inputs, Schema declared, boolean lenient) {
    for (int i = 0; header == null && i < inputs.size() && inputs.get(i).startsFile(); i++) {
      Input input = inputs.get(i);
      Head head =
          Head.of(decoded(input), options.syntaxOf(input), rows -> headerRow(rows) < rows.size());
      opened.add(head.input());
      Fields rows = head.rows();
      if (headerRow(rows) < rows.size()) {
        rows.withPlaces(row -> input.name() + ", line " + (row + 1));
        Doubts.refuseBinary(rows);
        header = Header.of(rows, headerRow(rows), input.name());
        header.checkAgainstRows(rows, headerRow(rows), options, lenient);
      }
    }
    if (header == null && !declared.isKnown()) {
      throw Failure.run(
              (inputs.isEmpty() ? "the input" : inputs.get(0).name()) + " has no header line")
          .hint("To accept such input, name the columns with --schema as well.");
    }
    return header == null ? declared : header.schema(declared);
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    var all = new ArrayList<>(opened);
    for (Input input : inputs.subList(opened.size(), inputs.size())) {
      all.add(decoded(input));
    }
    var syntaxes = new ConcurrentHashMap<Byte, Syntax>();
    return new TextSource(
        all,
        input -> {
          Syntax syntax = options.syntaxOf(input);
          // Each thread keeps a scanner for every instance of a syntax.
          Syntax shared = syntaxes.computeIfAbsent(syntax.delimiter(), unused -> syntax);
          return new TextSource.Plan(
              input,
              shared.quotes() == syntax.quotes() ? shared : syntax,
              new HandRows(options, syntax, header, schema, input, warnings));
        });
  }

  private int headerRow(Fields rows) {
    int row = (int) Math.min(options.skip(), rows.size());
    while (row < rows.size() && HandRows.isBlank(rows, row, true)) {
      row++;
    }
    return row;
  }

  private Input decoded(Input input) {
    Charset encoding = options.encoding();
    if (encoding == null || encoding.equals(UTF_8)) {
      return input;
    }
    return input.readBy(
        () ->
            new ProxyInputStream(
                ReaderInputStream.builder()
                    .setReader(new InputStreamReader(input.open(), encoding.newDecoder()))
                    .setCharset(UTF_8)
                    .get()) {
              @Override
              protected void handleIOException(IOException e) throws IOException {
                throw e instanceof CharacterCodingException
                    ? new IOException("it is not text in " + encoding, e)
                    : e;
              }
            });
  }
}
