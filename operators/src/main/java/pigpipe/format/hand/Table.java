package pigpipe.format.hand;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.format.Storer;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Rows in aligned columns, for a person to read. The first rows decide the widths. */
public record Table(TextOptions options) implements Storer {
  private static final int ROWS_THAT_DECIDE = 10_000;
  private static final String GAP = "  ";
  private static final Pattern NUMBER = Pattern.compile("([-+]?\\d[\\d.]*(E-?\\d+)?)?");

  @Override
  public FunctionSpec spec() {
    return new FunctionSpec("table", List.of());
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return new Layout(HandStorer.names(schema));
  }

  private static int width(String text) {
    return text.codePoints().map(Table::width).sum();
  }

  /** Accents take no cell of their own; East Asian letters and emoji take two. */
  private static int width(int c) {
    if (Character.getType(c) == Character.NON_SPACING_MARK
        || Character.getType(c) == Character.FORMAT) {
      return 0;
    }
    boolean isWide =
        Character.isIdeographic(c)
            || (c >= 0x3000 && c <= 0x30FF)
            || (c >= 0xAC00 && c <= 0xD7A3)
            || (c >= 0xFF01 && c <= 0xFF60)
            || (c >= 0x1F300 && c <= 0x1FAFF);
    return isWide ? 2 : 1;
  }

  private final class Layout implements Encoder {
    private final List<String> names;
    private final List<List<String>> held = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();
    private final BitSet holdsText = new BitSet();
    private boolean isDecided;

    Layout(List<String> names) {
      this.names = names.stream().map(Names::visible).toList();
    }

    @Override
    public void encode(Batch rows, Context context, ByteBuilder out) {
      context.worker().awaitTurn();
      Batch fields = HandStorer.withNullText(rows, options);
      for (int row = 0; row < fields.size(); row++) {
        var cells = new ArrayList<String>();
        for (int i = 0; i < fields.width(row); i++) {
          cells.add(Names.visible(ValuePrinter.print(fields.column(i).get(row))));
        }
        held.add(cells);
        if (isDecided || held.size() == ROWS_THAT_DECIDE) {
          footer(out);
        }
      }
    }

    @Override
    public void footer(ByteBuilder out) {
      if (!isDecided) {
        isDecided = true;
        held.forEach(cells -> measure(cells, true));
        measure(names, false);
        if (!names.isEmpty()) {
          print(names, out);
          print(widths.stream().map("-"::repeat).toList(), out);
        }
      }
      held.forEach(cells -> print(cells, out));
      held.clear();
    }

    private void measure(List<String> cells, boolean areValues) {
      for (int i = 0; i < cells.size(); i++) {
        if (i == widths.size()) {
          widths.add(0);
        }
        String cell = cells.get(i);
        widths.set(i, Math.max(widths.get(i), width(cell)));
        if (areValues && !cell.equals(options.nullText()) && !NUMBER.matcher(cell).matches()) {
          holdsText.set(i);
        }
      }
    }

    private void print(List<String> cells, ByteBuilder out) {
      var line = new StringJoiner(GAP);
      for (int i = 0; i < cells.size(); i++) {
        String padding =
            " ".repeat(i < widths.size() ? Math.max(0, widths.get(i) - width(cells.get(i))) : 0);
        line.add(holdsText.get(i) ? cells.get(i) + padding : padding + cells.get(i));
      }
      out.add(line.toString().stripTrailing()).add('\n');
    }
  }
}
