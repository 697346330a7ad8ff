package pigpipe.function;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Call;
import pigpipe.sort.BagBuilder;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Gathers boxed tuples into a column of bags, which can spill. */
public final class BagWriter {
  private final Schema members;
  private final BagBuilder bags;
  private final List<Tuple> pending = new ArrayList<>();
  private final int[] owners = new int[Rows.BATCH];

  /** Gives the tuples of one row's bag. It fails as a {@link Kernels.RowFunction} does. */
  @FunctionalInterface
  public interface Generator {
    void generate(@Nullable Object[] arguments, Consumer<Tuple> out);
  }

  private BagWriter(Type type, Context context) {
    members = type.members();
    bags = new BagBuilder(type, context.settings());
  }

  /** A bag for each row whose first argument is not null. */
  public static Call.Kernel kernel(String name, Type type, Generator generator) {
    return (arguments, context) -> {
      var writer = new BagWriter(type, context);
      Vector first = arguments.column(0);
      for (int row = 0; row < arguments.size(); row++) {
        int owner = row;
        try {
          if (!first.isNull(row)) {
            generator.generate(Kernels.valuesOf(arguments, row), tuple -> writer.add(tuple, owner));
          }
        } catch (IllegalArgumentException wrong) {
          throw Kernels.failure(name, String.valueOf(wrong.getMessage()), arguments, row, context);
        }
      }
      writer.flush();
      return writer.bags.build(arguments.size(), first.nulls());
    };
  }

  private void add(Tuple tuple, int owner) {
    owners[pending.size()] = owner;
    pending.add(tuple);
    if (pending.size() == owners.length) {
      flush();
    }
  }

  private void flush() {
    bags.visit(Batch.ofRows(members, pending), Arrays.copyOf(owners, pending.size()));
    pending.clear();
  }
}
