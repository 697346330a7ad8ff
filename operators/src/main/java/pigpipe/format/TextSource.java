package pigpipe.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.engine.BlockReader;
import pigpipe.engine.Context;
import pigpipe.engine.FileBlocks;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;
import pigpipe.engine.Worker;
import pigpipe.error.Failure;
import pigpipe.text.Fields;
import pigpipe.text.LineIndex;

/** Reads inputs one after another, in blocks of lines that the threads cut into fields. */
public final class TextSource implements Source {
  private static final int BOM = 0xBFBBEF;
  private static final int BOM_LENGTH = 3;

  private final Iterator<Input> inputs;
  private final byte delimiter;
  private final boolean crEndsLine;
  private final RowReader rowReader;
  private final Set<Reading> open = ConcurrentHashMap.newKeySet();
  private @Nullable Reading current;

  /** Makes rows of the fields of some lines. Threads share it. */
  @FunctionalInterface
  public interface RowReader {
    Batch read(Fields fields, Chunk chunk);
  }

  /** What is known of a block: {@code startsFile} if its first line is the first of a file. */
  public record Chunk(Input input, boolean startsFile, Context context) {}

  /** The delimiter and {@code crEndsLine} are as for {@link LineIndex}. */
  public TextSource(List<Input> inputs, byte delimiter, boolean crEndsLine, RowReader rowReader) {
    this.inputs = inputs.iterator();
    this.delimiter = delimiter;
    this.crEndsLine = crEndsLine;
    this.rowReader = rowReader;
  }

  @Override
  public @Nullable Morsel next(Worker worker) {
    while (current != null || inputs.hasNext()) {
      current = current == null ? new Reading(inputs.next()) : current;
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
    private final Input input;
    private final @Nullable FileBlocks file;
    private final @Nullable InputStream stream;
    private final @Nullable BlockReader reader;
    private long blocks;

    /** Counted in turn, so it is right for whoever has the turn. */
    private long earlierLines;

    Reading(Input input) {
      this.input = input;
      file = input.isSeekable() ? new FileBlocks(requireNonNull(input.file()), crEndsLine) : null;
      stream = file == null ? input.open() : null;
      reader = stream == null ? null : new BlockReader(stream, input.name(), crEndsLine);
      open.add(this);
    }

    @Nullable Morsel next(Worker worker) {
      ByteBuilder buffer =
          worker.local(TextSource.this, ByteBuilder.class, () -> new ByteBuilder(0));
      long number = blocks++;
      FileBlocks seekable = file;
      if (seekable != null) {
        return number >= seekable.count()
            ? null
            : sink -> {
              push(seekable.read(number, buffer), number == 0, worker, sink);
              if (number == seekable.count() - 1) {
                worker.inOrder(this::close);
              }
            };
      }
      Block block = requireNonNull(reader).next(buffer);
      if (block == null) {
        close();
        return null;
      }
      return sink -> push(block, number == 0, worker, sink);
    }

    void close() {
      if (open.remove(this)) {
        try (file;
            stream) {
          blocks = Long.MAX_VALUE - 1;
        } catch (IOException e) {
          throw Failure.io("read " + input.name(), e);
        }
      }
    }

    private void push(Block block, boolean first, Worker worker, Sink sink) {
      if (block.isEmpty()) {
        return;
      }
      boolean startsFile = first && input.startsFile();
      boolean marked =
          startsFile
              && block.to() - block.from() > BOM_LENGTH
              && Words.firstBytes(Words.get(block.data(), block.from()), BOM_LENGTH) == BOM;
      Fields fields =
          worker
              .local(rowReader, LineIndex.class, () -> new LineIndex(delimiter, crEndsLine))
              .scan(block.data(), block.from() + (marked ? BOM_LENGTH : 0), block.to())
              .withPlaces(
                  row -> {
                    worker.awaitTurn();
                    return input.name() + ", line " + (earlierLines + row + 1);
                  });
      int lines = fields.size();
      sink.accept(
          rowReader.read(fields, new Chunk(input, startsFile, new Context(worker, Map.of()))));
      worker.inOrder(() -> earlierLines += lines);
    }
  }
}
