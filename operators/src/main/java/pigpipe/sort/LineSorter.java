package pigpipe.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.engine.Run;
import pigpipe.engine.Sink;
import pigpipe.engine.Threads;
import pigpipe.text.Lines;

/**
 * Sorts lines as {@code LC_ALL=C sort} does, on all cores. Each thread adds lines through an
 * appender of its own; when the run's memory is used up, it sorts what it has and spills it.
 */
public final class LineSorter {
  private final Run run;
  private final List<Appender> appenders = new ArrayList<>();
  private final List<RunMerger.Extent> spills = new ArrayList<>();
  private @Nullable TempFile file;

  public LineSorter(Run run) {
    this.run = run;
  }

  public synchronized Appender appender() {
    var appender = new Appender();
    appenders.add(appender);
    return appender;
  }

  /** Ends the input. Closing the result frees the memory and the disk. */
  public KeyedLines sorted() {
    if (file != null) {
      var lastSpills = new ArrayList<Runnable>();
      appenders.forEach(appender -> lastSpills.add(appender::spill));
      Threads.runAll(lastSpills);
      return new StreamedLines(new RunMerger(file, spills, run.settings().memory() / 4), "a spill");
    }
    var all = new LinePages();
    for (Appender appender : appenders) {
      all.addAll(appender.lines);
    }
    appenders.clear();
    all.sort(run.settings().threads());
    return new InMemory(all, run);
  }

  private synchronized TempFile file() {
    if (file == null) {
      file = new TempFile(run.settings().temp());
    }
    return file;
  }

  private synchronized void addSpill(RunMerger.Extent spill) {
    spills.add(spill);
  }

  /** Takes rows of text fields; each becomes a line with tabs between them. */
  public final class Appender implements Sink {
    private final ByteBuilder page = new ByteBuilder(0);
    private LinePages lines = new LinePages();

    private Appender() {}

    @Override
    public void accept(Batch fields) {
      if (fields.size() == 0) {
        return;
      }
      page.setLength(0);
      int[] ends = Lines.write(fields, '\t', '\n', page);
      long before = lines.memory();
      lines.add(Arrays.copyOf(page.data(), page.length() + Words.PADDING), ends);
      boolean withinBudget = run.use(lines.memory() - before);
      // Others may hold the memory; spilling next to nothing would not help.
      long worthSpilling = run.settings().memory() / (8L * run.settings().threads());
      if ((!withinBudget && lines.memory() > worthSpilling) || lines.count() > maxLines()) {
        spill();
      }
    }

    private int maxLines() {
      return (1 << 30) / run.settings().threads();
    }

    private void spill() {
      if (lines.count() == 0) {
        return;
      }
      lines.sort(1);
      TempFile target = file();
      long offset = target.allocate(lines.bytes());
      addSpill(new RunMerger.Extent(offset, lines.bytes()));
      var block = new ByteBuilder(Block.SIZE);
      for (int at = 0; at < lines.count(); offset += block.length()) {
        block.setLength(0);
        at = lines.copy(at, lines.count(), block);
        target.write(offset, block.data(), block.length());
      }
      run.use(-lines.memory());
      lines = new LinePages();
    }
  }

  private static final class InMemory implements KeyedLines {
    private final LinePages lines;
    private final Run run;
    private int position;

    InMemory(LinePages lines, Run run) {
      this.lines = lines;
      this.run = run;
    }

    @Override
    public @Nullable Stretch next() {
      if (position == lines.count()) {
        return null;
      }
      int from = position;
      // A little under a block, so that the rest of the last key usually fits too.
      long wanted = 1 + 3L * Block.SIZE / 4 * lines.count() / lines.bytes();
      int to = lines.endOfKey((int) Math.min(lines.count(), from + wanted));
      position = to;
      return visitor -> {
        for (int at = from; at < to; ) {
          var block = new ByteBuilder(0);
          at = lines.copy(at, to, block);
          visitor.accept(new Block(block.data(), 0, block.length()));
        }
      };
    }

    @Override
    public void close() {
      run.use(-lines.memory());
    }
  }
}
