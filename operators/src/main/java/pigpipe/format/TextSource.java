package pigpipe.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Block;
import pigpipe.engine.BlockReader;
import pigpipe.engine.Context;
import pigpipe.engine.FileBlocks;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.error.Failure;
import pigpipe.text.Fields;
import pigpipe.text.QuotedIndex.Records;

/** Reads inputs one after another, in blocks of lines that the threads cut into fields. */
public final class TextSource implements Source {
  private static final String IF_QUOTES_ARE_DATA =
      "If quotes are plain data here, pass --using plain.";

  /** Up to this size, unpacked, a file is one morsel, so that several are unpacked side by side. */
  private static final long SMALL_PACKED_FILE = 8 << 20;

  private final Iterator<Input> inputs;
  private final Function<Input, Plan> planner;
  private final Set<Reading> open = ConcurrentHashMap.newKeySet();
  private @Nullable Reading current;

  /** Makes rows of the fields of some lines. Threads share it. */
  @FunctionalInterface
  public interface RowReader {
    Batch read(Fields fields, Chunk chunk);
  }

  /**
   * Where a block comes from, and who reads it: {@code isAlone} if one thread reads the whole
   * input.
   */
  public record Chunk(Input input, boolean isAlone, Context context) {
    /** Returns when no other thread has an earlier block of this input, or will take one. */
    public void awaitEarlierBlocks() {
      if (!isAlone) {
        context.worker().awaitTurn();
      }
    }
  }

  /** How one input is read. */
  public record Plan(Input input, Syntax syntax, RowReader rowReader) {}

  public TextSource(List<Input> inputs, Syntax syntax, RowReader rowReader) {
    this(inputs, input -> new Plan(input, syntax, rowReader));
  }

  /** The planner is asked when an input's turn has come, and may look at its {@link Head}. */
  public TextSource(List<Input> inputs, Function<Input, Plan> planner) {
    this.inputs = inputs.iterator();
    this.planner = planner;
  }

  @Override
  public @Nullable Morsel next(Worker worker) {
    while (current != null || inputs.hasNext()) {
      if (current == null) {
        Input input = inputs.next();
        if (input.size() <= (input.isSeekable() ? Block.SIZE : SMALL_PACKED_FILE)) {
          return sink -> new Reading(planner.apply(input), true).readAll(worker, sink);
        }
        current = new Reading(planner.apply(input), false);
      }
      Morsel morsel = current.next(worker);
      if (morsel != null) {
        return morsel;
      }
      current = null;
    }
    return null;
  }

  @Override
  public void close() {
    open.forEach(Reading::close);
  }

  /** One input while it is open. */
  private final class Reading {
    private final Plan plan;
    private final boolean isAlone;
    private final Input input;
    private final @Nullable FileBlocks file;
    private final @Nullable InputStream stream;
    private final @Nullable BlockReader reader;
    private @Nullable OpenQuote quote;
    private long blocks;
    private boolean ended;

    /** Counted in turn, so it is right for whoever has the turn. */
    private long earlierLines;

    Reading(Plan plan, boolean isAlone) {
      this.plan = plan;
      this.isAlone = isAlone;
      input = plan.input();
      boolean crEndsLine = plan.syntax().crEndsLine();
      file = input.isSeekable() ? new FileBlocks(requireNonNull(input.file()), crEndsLine) : null;
      stream = file == null ? input.open() : null;
      reader = stream == null ? null : new BlockReader(stream, input.name(), crEndsLine);
      quote = plan.syntax().spansLines() ? OpenQuote.first() : null;
      open.add(this);
    }

    @Nullable Morsel next(Worker worker) {
      if (ended) {
        return null;
      }
      ByteBuilder buffer =
          worker.local(TextSource.this, ByteBuilder.class, () -> new ByteBuilder(0));
      long number = blocks++;
      OpenQuote link = quote;
      quote = link == null ? null : link.next();
      FileBlocks seekable = file;
      if (seekable != null && number < seekable.count()) {
        ended = link == null && number == seekable.count() - 1;
        boolean isLast = ended;
        return sink -> {
          push(seekable.read(number, buffer), number == 0, link, worker, sink);
          if (isLast) {
            afterEarlierBlocks(worker, this::close);
          }
        };
      }
      Block block = reader == null ? null : reader.next(buffer);
      if (block != null) {
        return sink -> push(block, number == 0, link, worker, sink);
      }
      ended = true;
      if (link == null) {
        close();
        return null;
      }
      return sink -> checkEnd(link.unclosed(), worker);
    }

    void readAll(Worker worker, Sink sink) {
      for (Morsel block = next(worker); block != null; block = next(worker)) {
        block.run(sink);
      }
    }

    private void afterEarlierBlocks(Worker worker, Runnable action) {
      if (isAlone) {
        action.run();
      } else {
        worker.inOrder(action);
      }
    }

    void close() {
      if (open.remove(this)) {
        try {
          IOUtils.close(stream);
        } catch (IOException e) {
          throw Failure.io("read " + input.name(), e);
        }
        if (file != null) {
          file.close();
        }
      }
    }

    private void push(
        Block read, boolean first, @Nullable OpenQuote link, Worker worker, Sink sink) {
      Block block = first && input.startsFile() ? Scanner.withoutMark(read) : read;
      worker.run().addBytesRead(block.to() - block.from());
      Scanner scanner =
          worker.local(plan.syntax(), Scanner.class, () -> new Scanner(plan.syntax()));
      Records records =
          link == null ? scanner.scan(block) : link.scan(block, scanner, input.name());
      if (records.malformedLine() >= 0 && !worker.run().settings().lenient()) {
        throw Failure.run("text follows the quote that ends a field")
            .in(place(records.malformedLine(), worker))
            .hint("Inside quotes, write a quote twice. " + IF_QUOTES_ARE_DATA);
      }
      if (records.fields().size() > 0) {
        Fields fields = records.fields().withPlaces(row -> place(records.lineOf(row), worker));

        sink.accept(
            plan.rowReader()
                .read(fields, new Chunk(input, isAlone, new Context(worker, Map.of()))));
      }
      int lines = records.lines();
      afterEarlierBlocks(worker, () -> earlierLines += lines);
    }

    /** Pig drops the rest of such a file without a word. */
    private void checkEnd(ByteBuilder unclosed, Worker worker) {
      afterEarlierBlocks(worker, this::close);
      if (unclosed.length() == 0) {
        return;
      }
      if (worker.run().settings().byHand()) {
        throw Failure.run("a quote is never closed")
            .in(place(0, worker))
            .hint("Close it. " + IF_QUOTES_ARE_DATA);
      }
      worker
          .run()
          .report()
          .addProblem("quotes never closed, the rest of the file dropped", 1, place(0, worker));
    }

    private String place(int line, Worker worker) {
      worker.awaitTurn();
      return input.name() + ", line " + (earlierLines + line + 1);
    }
  }
}
