package pigpipe.toolkit.pig.relation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.expr.Expr;
import pigpipe.syntax.Dialect;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Scope;
import pigpipe.syntax.Span;
import pigpipe.type.Schema;

class SplitGapsTest {
  private static final Schema ROW =
      Resolver.schema(Span.of("test", "n:int, x:double, s:chararray, m:int"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    n < 5; n > 5                      | n is 5
    x <= 4; x >= 5                    | x is 4.001
    s == 'a'; s IN ('b', 'c')         | s is 'other'
    n > m; n < m                      | n - m is 0
    n > 0 AND s == 'a'; n <= 0        | n is 1 and s is 'other'
    n < 5; 5 <= n                     |
    n <= 4; n >= 5                    |
    n > m; n <= m                     |
    s IS NULL; s IS NOT NULL          |
    s MATCHES 'a'; NOT s MATCHES 'a'  |
    """)
  void findsARowThatNoBranchTakes(String branches, String gap) {
    var resolver = new Resolver(Scope.of(ROW, Dialect.PIG));
    List<Expr> conditions =
        Stream.of(branches.split(";"))
            .map(text -> resolver.condition(Span.of("test", text)))
            .toList();
    assertThat(SplitGaps.find(conditions, ROW)).isEqualTo(gap);
  }
}
