package pigpipe.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Progress;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;

/** The standard streams of one run. */
public final class Streams {
  private final InputStream in;
  private final OutputStream out;
  private final Map<String, String> environment;
  private @Nullable TaggedLines tagged;

  private Runnable beforeWriting = () -> {};

  public Streams(InputStream in, OutputStream out, Map<String, String> environment) {
    this.in = in;
    this.out = out;
    this.environment = environment;
  }

  /** Those of this process, without buffers: rows are read and written in blocks. */
  public static Streams standard() {
    return new Streams(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        System.getenv());
  }

  public Map<String, String> environment() {
    return environment;
  }

  /** The file that Hadoop, or a planned script, is feeding to this mapper. */
  public @Nullable String mappedFile() {
    String uri = environment.get("mapreduce_map_input_file");
    return uri != null && uri.startsWith("file:") ? uri.substring("file:".length()) : uri;
  }

  /** Stdin, or its lines of one tag. Closing the stream leaves stdin open. */
  public Input input(@Nullable String tag, @Nullable String label) {
    String start = environment.getOrDefault("mapreduce_map_input_start", "0");
    String name = requireNonNullElse(mappedFile(), requireNonNullElse(label, "stdin"));
    return new Input(
        name,
        null,
        Long.parseLong(start),
        () -> tag == null ? new KeptOpen(in) : requireNonNull(tagged).open(tag));
  }

  /**
   * Announces that a tag will be read, so that its lines are kept if they come before their turn.
   */
  public void expect(String tag, boolean sorted, Settings settings) {
    tagged = tagged == null ? new TaggedLines(in, settings) : tagged;
    tagged.expect(tag, sorted);
  }

  /** Shows a run's progress until it is closed, or rows need the terminal. */
  public synchronized Progress showProgress(String program, Run run) {
    Progress progress = Progress.of(program, run);
    beforeWriting = progress::yieldToRows;
    return progress;
  }

  public synchronized void write(byte[] bytes, int length) {
    if (length == 0) {
      return;
    }
    beforeWriting.run();
    try {
      out.write(bytes, 0, length);
      out.flush();
    } catch (IOException e) {
      throw Failure.ofStdout(e);
    }
  }

  /** Stdout, for code that takes a stream. */
  public OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        Streams.this.write(Arrays.copyOfRange(bytes, offset, offset + length), length);
      }
    };
  }

  /** Reads what is left of stdin: Hadoop fails a task that does not. */
  public void drain() {
    if (tagged != null) {
      tagged.checkEnd();
    }
    try {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw Failure.io("read stdin", e);
    }
  }

  private static final class KeptOpen extends java.io.FilterInputStream {
    KeptOpen(InputStream in) {
      super(in);
    }

    @Override
    public void close() {}
  }
}
