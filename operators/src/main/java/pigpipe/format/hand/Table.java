package pigpipe.format.hand;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.format.Storer;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Alignment;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Rows in aligned columns, for a person to read. The first rows decide the widths. */
public record Table(TextOptions options) implements Storer {
  private static final int ROWS_THAT_DECIDE = 10_000;
  private static final int TEXT_THAT_DECIDES = 4 << 20;
  private static final Pattern NUMBER = Pattern.compile("([-+]?\\d[\\d.]*(E-?\\d+)?)?");

  @Override
  public FunctionSpec spec() {
    return new FunctionSpec("table", List.of());
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return new Layout(schema);
  }

  private final class Layout implements Encoder {
    private final Schema schema;
    private final List<String> names;
    private final List<List<String>> held = new ArrayList<>();
    private final Alignment alignment = new Alignment();
    private final BitSet holdsText = new BitSet();
    private long heldText;
    private boolean isDecided;

    Layout(Schema schema) {
      this.schema = schema;
      this.names = HandStorer.names(schema).stream().map(Names::visible).toList();
    }

    @Override
    public void encode(Batch rows, Context context, ByteBuilder out) {
      context.worker().awaitTurn();
      Batch fields = HandStorer.spelled(rows, schema, options);
      for (int row = 0; row < fields.size(); row++) {
        var cells = new ArrayList<String>();
        for (int i = 0; i < fields.width(row); i++) {
          cells.add(Names.visible(ValuePrinter.print(fields.column(i).get(row))));
          heldText += cells.get(i).length();
        }
        held.add(cells);
        if (isDecided || held.size() == ROWS_THAT_DECIDE || heldText > TEXT_THAT_DECIDES) {
          footer(out);
        }
      }
    }

    @Override
    public void footer(ByteBuilder out) {
      if (!isDecided) {
        isDecided = true;
        held.forEach(this::measure);
        alignment.measure(names);
        if (!names.isEmpty()) {
          print(names, out);
          print(alignment.rule(), out);
        }
      }
      held.forEach(cells -> print(cells, out));
      held.clear();
    }

    private void measure(List<String> cells) {
      alignment.measure(cells);
      for (int i = 0; i < cells.size(); i++) {
        if (!cells.get(i).equals(options.nullText()) && !NUMBER.matcher(cells.get(i)).matches()) {
          holdsText.set(i);
        }
      }
    }

    private void print(List<String> cells, ByteBuilder out) {
      out.add(alignment.line(cells, "  ", i -> !holdsText.get(i))).add('\n');
    }
  }
}
