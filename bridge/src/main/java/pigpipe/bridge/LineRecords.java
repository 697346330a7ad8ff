package pigpipe.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;
import pigpipe.format.Input;

/** The lines of a stream, under the class that loaders often cast their {@link RecordReader} to. */
final class LineRecords extends LineRecordReader {
  private final LineReader lines;
  private final LongWritable offset = new LongWritable();
  private final Text line = new Text();
  private long next;
  private long number;

  LineRecords(Input input, @Nullable String delimiter) {
    lines = new LineReader(input.open(), delimiter == null ? null : delimiter.getBytes(UTF_8));
    next = input.start();
  }

  /** The current line's number, from 1. */
  long number() {
    return number;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext task) {}

  @Override
  public boolean nextKeyValue() throws IOException {
    offset.set(next);
    next += lines.readLine(line);
    number++;
    return next > offset.get();
  }

  @Override
  public LongWritable getCurrentKey() {
    return offset;
  }

  @Override
  public Text getCurrentValue() {
    return line;
  }

  @Override
  public float getProgress() {
    return 0;
  }

  @Override
  public synchronized void close() throws IOException {
    lines.close();
  }
}
