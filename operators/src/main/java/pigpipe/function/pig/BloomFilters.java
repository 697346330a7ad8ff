package pigpipe.function.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.data.Vectors;
import pigpipe.error.Failure;
import pigpipe.expr.Call;
import pigpipe.expr.Casts;
import pigpipe.expr.Expr;
import pigpipe.function.FileKernel;
import pigpipe.function.Invocation;
import pigpipe.function.PerRun;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Type;

/** Bloom filters. A filter is the text "bits:hashes:base64", so that any format can store it. */
final class BloomFilters {
  private BloomFilters() {}

  static Expr buildBloom(Invocation call) {
    String last =
        call.requiredSetting(
            2, "a hash's name, the number of keys and the rate of false positives");
    boolean fixed = call.settings().size() > 3;
    double rate = Casts.cast(last, Type.DOUBLE) instanceof Double number ? number : 0;
    double bits =
        fixed
            ? (double) call.number(2, 0)
            : -call.number(1, 0) * Math.log(rate) / Math.pow(Math.log(2), 2);
    double hashes =
        fixed ? (double) call.number(3, 0) : Math.max(1, 0.7 * bits / (double) call.number(1, 0));
    if (!(bits >= 1 && bits <= Integer.MAX_VALUE && hashes >= 1)) {
      throw Failure.usage("BuildBloom cannot make a filter of that size")
          .hint("Give at least one key, and a rate between 0 and 1.");
    }
    return call.strictByRow(
        Type.BYTEARRAY,
        arguments -> {
          var filter = new Filter((int) bits, (int) hashes, new BitSet());
          for (Tuple key : (Bag) arguments[0]) {
            filter.positions(key).forEach(filter.set()::set);
          }
          return Bytes.of(filter.print());
        });
  }

  static Expr bloom(Invocation call) {
    if (call.settings().isEmpty()) {
      var last = new AtomicReference<Map.Entry<Tuple, Filter>>();
      return call.byRow(
          Type.BOOLEAN,
          arguments -> {
            var text = new Tuple(arguments[0]);
            Map.Entry<Tuple, Filter> known = last.get();
            if (known == null || !known.getKey().equals(text)) {
              known = Map.entry(text, Filter.parse(ValuePrinter.print(arguments[0])));
              last.set(known);
            }
            return known
                .getValue()
                .mayHold(new Tuple(Arrays.copyOfRange(arguments, 1, arguments.length)));
          });
    }
    String folder = call.settings().get(0);
    var stored = new PerRun<>(() -> Filter.parse(String.join("", FileKernel.lines(folder))));
    Call.Kernel test =
        (arguments, context) -> {
          Filter filter = stored.get(context);
          return Vectors.compute(
              Type.BOOLEAN, arguments.size(), row -> filter.mayHold(arguments.row(row)));
        };
    return call.computedBy(Type.BOOLEAN, new FileKernel(List.of(folder), test));
  }

  private record Filter(int bits, int hashes, BitSet set) {
    static Filter parse(String text) {
      String[] parts = text.split(":", -1);
      if (parts.length != 3) {
        throw Failure.run("Bloom: the filter was not made by pigpipe")
            .hint("Build it again with BuildBloom.");
      }
      return new Filter(
          Integer.parseInt(parts[0]),
          Integer.parseInt(parts[1]),
          BitSet.valueOf(Base64.getDecoder().decode(parts[2])));
    }

    String print() {
      return bits + ":" + hashes + ":" + Base64.getEncoder().encodeToString(set.toByteArray());
    }

    boolean mayHold(Tuple key) {
      return positions(key).allMatch(set::get);
    }

    IntStream positions(Tuple key) {
      long seed =
          UUID.nameUUIDFromBytes(ValuePrinter.print(key).getBytes(UTF_8)).getMostSignificantBits();
      return new SplittableRandom(seed).ints(hashes, 0, bits);
    }
  }
}
