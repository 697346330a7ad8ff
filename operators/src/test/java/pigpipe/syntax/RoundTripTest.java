package pigpipe.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static pigpipe.syntax.Samples.PIG;
import static pigpipe.syntax.Samples.ROW;
import static pigpipe.syntax.Samples.ROWS;
import static pigpipe.syntax.Samples.generate;
import static pigpipe.syntax.Samples.projection;
import static pigpipe.syntax.Samples.span;

import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import pigpipe.error.Failure;
import pigpipe.expr.Exprs;
import pigpipe.expr.Printer;
import pigpipe.expr.Projection;
import pigpipe.expr.SortKey;

/** A job folder holds printed expressions, so they must mean what the script's did. */
class RoundTripTest {
  private static final Printer PRINTER = new Printer(ROW);

  @Property(tries = 1500, seed = "18", maxDiscardRatio = 1, shrinking = ShrinkingMode.OFF)
  void aProjectionResolvesFromItsTextToTheSame(@ForAll long seed) {
    String text = new RandomText(seed).block();
    Projection first = ifWellTyped(() -> projection(PIG, text));
    String printed = first.print(PRINTER);
    Projection second = projection(PIG, printed);
    assertThat(second.print(PRINTER)).as(text).isEqualTo(printed);
    assertThat(second.schema()).as(printed).isEqualTo(first.schema());
    assertThat(generate(second, ROWS)).as(printed).isEqualTo(generate(first, ROWS));
  }

  @Property(tries = 200, seed = "18", maxDiscardRatio = 1, shrinking = ShrinkingMode.OFF)
  void sortKeysResolveFromTheirTextToTheSame(@ForAll long seed) {
    var resolver = new Resolver(PIG);
    List<SortKey> first =
        ifWellTyped(() -> resolver.sortKeys(span(new RandomText(seed).sortKeys())));
    String printed = SortKey.print(first, PRINTER);
    List<SortKey> second = resolver.sortKeys(span(printed));
    assertThat(SortKey.print(second, PRINTER)).isEqualTo(printed);
    assertThat(Exprs.types(SortKey.exprs(second))).isEqualTo(Exprs.types(SortKey.exprs(first)));
  }

  private static <T> T ifWellTyped(Supplier<T> resolve) {
    try {
      return resolve.get();
    } catch (Failure illTyped) {
      Assume.that(false);
      throw illTyped;
    }
  }
}
