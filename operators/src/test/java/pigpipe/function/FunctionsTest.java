package pigpipe.function;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.error.Failure;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Printer;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

class FunctionsTest {
  private static final Path MANUAL =
      Path.of(System.getProperty("pigpipe.root"), "docs", "functions.md");

  static List<Builtin> functions() {
    return Functions.all();
  }

  @ParameterizedTest
  @MethodSource("functions")
  void theExampleGivesItsResultAndPrintsAsTextThatMeansTheSame(Builtin function) {
    Expr example = Evaluation.bind(function.example());
    String printed = new Printer(Schema.UNKNOWN).print(example);
    Expr again = Evaluation.bind(printed);

    assertThat(Evaluation.valueOf(example)).isNotEqualTo("null");
    assertThat(new Printer(Schema.UNKNOWN).print(again)).isEqualTo(printed);
    assertThat(again.type().holdsSameAs(example.type())).isTrue();
    if (function.result() != null) {
      assertThat(Evaluation.valueOf(Evaluation.bind(function.example())))
          .isEqualTo(function.result());
      assertThat(Evaluation.valueOf(again)).isEqualTo(function.result());
    }
  }

  @ParameterizedTest
  @MethodSource("functions")
  void everySignatureHasAMethod(Builtin function) {
    for (String text : function.signatures()) {
      var arguments = new ArrayList<Expr>();
      for (Signature.Parameter parameter : Signature.parse(text).parameters()) {
        arguments.add(
            new Constant(null, Type.of(requireNonNullElse(parameter.kind(), Kind.BYTEARRAY))));
      }
      var call = new Invocation(function.name(), List.of(), arguments, Schema.UNKNOWN, false);
      assertThat(
              Implementation.find(function.home(), function.name(), call)
                  .method()
                  .getDeclaringClass())
          .isEqualTo(function.home());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
 org.apache.pig.builtin.UPPER('é')                            | É
 LongSum({(1L), (2L)})                                        | 3
 org.apache.pig.piggybank.evaluation.string.UcFirst('ab')     | Ab
 org.apache.pig.piggybank.evaluation.math.DoubleMax(1.0, 2.0) | 2.0
 org.apache.pig.piggybank.evaluation.math.SQRT(4)             | 2.0
 CONCAT('a', null)                                            | null
 SUBSTRING('añb', 1, 9)                                       | ñb
 INDEXOF('ññab', 'b', 1)                                      | 3
 SIZE('x😀y')                                                 | 4
 REPLACE('a', '(', 'b')                                       | null
 REPLACE('a', 'a', '$1')                                      | null
 REPLACE('b', 'a', '$1')                                      | b
 TOKENIZE('a·b', '·')                                         | {(a),(b)}
 CubeDimensions((chararray) null, (int) null)                 | {(unknown,),(,)}
 Over({(1), (2), (4)}, 'sum(int)', 0, -1)                     | {(7),(6),(4)}
 Over({(1), (2), (4)}, 'max(int)', 1, -1)                     | {(4),(4),(4)}
 Over({(1), (2), (4)}, 'ntile', -1, -1, 2)                    | {(1),(1),(2)}
 XPath('<!DOCTYPE a [<!ENTITY e SYSTEM \\'absent\\'>]><a>&e;</a>', 'a') | null
 """)
  void edgeCases(String expression, String value) {
    assertThat(Evaluation.valueOf(expression)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
 UPER('a')                    | Did you mean UPPER?
 SUBSTRING('a', 1)            | SUBSTRING takes (chararray, int, int), but was given (chararray, int)
 REGEX_EXTRACT('a', '(', 1)   | '(' is not a regular expression
 Over({(1)}, 'sum')           | sums need a type
 TOP(1, 2, {(1)})             | the bag has no column 2
 ToDate('x', 'yyyy')          | ToDate: Invalid format
 SPRINTF('%d', 1.5)           | the format '%d' does not suit the values
 """)
  void errorsSayWhatIsWrong(String expression, String message) {
    assertThatThrownBy(() -> Evaluation.valueOf(expression))
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.describe()).contains(message));
  }

  /** Run with -Dupdate=true to rewrite the page's tables. */
  @Test
  void theManualIsCurrent() throws IOException {
    String page = Files.readString(MANUAL);
    String current = page.substring(0, page.indexOf("\n## Aggregates")) + FunctionHelp.markdown();
    if (Boolean.getBoolean("update")) {
      Files.writeString(MANUAL, current);
    }
    assertThat(Files.readString(MANUAL)).isEqualTo(current);
  }
}
