package pigpipe.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.engine.Pass;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.error.Failure;
import pigpipe.format.json.SchemaFile;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Schema;

/** What the formats do where Apache Pig's answer cannot be recorded, or differs on purpose. */
class FormatsTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a:int, b:chararray        | {"b":"x","c":[{"a":9}],"a":1}         | (1,x)
          a:int, b:chararray        | {"p":1,"q":"x"}                       | (1,x)
          a:int, b:chararray        | {"q":1,"b":"x"}                       | (,x)
          t:(x:int, y:int), n:int   | {"n":3,"t":{"p":1,"q":2}}             | ((1,2),3)
          t:(x:int, y:int), n:int   | {"u":{"p":1,"q":2},"v":3}             | ((1,2),3)
          a:chararray, b:chararray  | {"a":{"k": [1]},"b":[]}               | ({"k": [1]},[])
          m:map[int]                | {"m":{"k":"4"}}                       | ([k#4])
          """)
  void jsonMembersAreMatchedByName(String schema, String line, String row) throws IOException {
    assertThat(read(spec("JsonLoader", schema), "{}\n" + line)).last().isEqualTo(row);
  }

  @ParameterizedTest
  @CsvSource({
    "parquet.pig.ParquetLoader, Parquet",
    "OrcStorage, ORC",
    "org.apache.pig.piggybank.storage.avro.AvroStorage, Avro",
    "org.apache.pig.backend.hadoop.hbase.HBaseStorage, HBase",
    "PigStorge, Did you mean PigStorage",
    "MultiStorage, Write MultiStorage(",
    "JsonStorage, can only write"
  })
  void aRefusalNamesTheFormat(String name, String words) {
    assertThat(failureOf(() -> Formats.loader(spec(name)))).contains(words);
  }

  @ParameterizedTest
  @CsvSource({"pigpipe-2, another version", "plain text, was not stored by pigpipe"})
  void binStorageRefusesOtherFiles(String text, String words) {
    assertThat(failureOf(() -> read(spec("BinStorage"), text))).contains(words);
  }

  /** A blank line sends its block down the general path. */
  @Test
  void flatJsonReadsAsAnyOtherDoes() throws IOException {
    FunctionSpec loader = spec("JsonLoader", "i:int, s:chararray, d:double, b:boolean, r");
    String lines =
        """
        {"i":1,"s":"plain é","d":2,"b":true,"r":1.50}
         { "s" : "q\\"\\u00e9" , "x" : {"i":9} , "i" : 2.9 }
        {"s":"first","s":null,"r":"","d":null}
        """;

    assertThat(read(loader, lines))
        .containsExactly("(1,plain é,2.0,true,1.50)", "(2,q\"é,,,)", "(,,,,)")
        .isEqualTo(read(loader, "\n" + lines).subList(1, 4));
  }

  @Test
  void xmlElementsMayCrossBlocks() throws IOException {
    String element = "<a\n id=\"1\">\n" + "<b>text</b>\n".repeat(900) + "</a>";
    assertThat(read(spec("XMLLoader", "a"), element.repeat(100)))
        .hasSize(100)
        .containsOnly("(" + element.replace("\n", "") + ")");
  }

  @Test
  void aSchemaFileReadsBackAsItsSchema() {
    Schema schema =
        Resolver.schema(
            Span.of(
                "test", "a, b:{t:(c:datetime, d:map[(e:long)])}, f:map[], g:bag{}, h:bigdecimal"));
    String text = SchemaFile.sideFiles(schema, ",").get(SchemaFile.NAME);
    assertThat(SchemaFile.parse(text.getBytes(UTF_8), "test").describe())
        .isEqualTo(schema.describe());
  }

  private static String failureOf(ThrowingCallable action) {
    return catchThrowableOfType(Failure.class, action).describe();
  }

  private static FunctionSpec spec(String name, String... arguments) {
    return new FunctionSpec(name, List.of(arguments));
  }

  private List<String> read(FunctionSpec spec, String text) throws IOException {
    Path file = Files.writeString(folder.resolve("input"), text);
    Loader loader = Formats.loader(spec);
    var run = new Run(Settings.forScripts());
    var rows = new ArrayList<String>();
    Source source =
        loader.read(List.of(Input.of(file)), loader.schema(file.toString(), Schema.UNKNOWN), run);
    Pass.run(
        run,
        source,
        worker ->
            batch -> {
              worker.awaitTurn();
              for (int row = 0; row < batch.size(); row++) {
                rows.add(ValuePrinter.print(batch.row(row)));
              }
            },
        () -> false);
    return rows;
  }
}
