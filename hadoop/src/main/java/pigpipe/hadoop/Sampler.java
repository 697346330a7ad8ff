package pigpipe.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;

/**
 * Stands for a mapper's output in a sampling job, and keeps an even sample of each shuffle's lines.
 */
final class Sampler implements RecordWriter<Text, NullWritable> {
  /** In a sampling job, the number of reducers that the stage will have. */
  static final String REDUCERS = "pigpipe.sample.for";

  private static final int LINES_PER_REDUCER = 400;
  private static final int FEWEST_LINES = 20;

  /** The start of a line serves as a bound just as well as all of it. */
  private static final int LONGEST_LINE = 512;

  private final JobConf job;
  private final List<Shuffle> shuffles;
  private final List<List<Text>> samples = new ArrayList<>();
  private final long[] seen;
  private final int size;
  private final SplittableRandom random;

  Sampler(JobConf job) {
    this.job = job;
    this.shuffles = Shuffle.of(job);
    shuffles.forEach(shuffle -> samples.add(new ArrayList<>()));
    this.seen = new long[shuffles.size()];
    this.size =
        Math.max(FEWEST_LINES, LINES_PER_REDUCER * job.getInt(REDUCERS, 1) / job.getNumMapTasks());
    this.random = new SplittableRandom(job.getInt(StageInputFormat.SPLIT_NUMBER, 0));
  }

  static boolean isSampling(JobConf job) {
    return job.get(REDUCERS) != null;
  }

  @Override
  public void write(Text line, NullWritable nothing) {
    int index = Shuffle.indexOf(line, shuffles);
    Shuffle shuffle = shuffles.get(index);
    if (!shuffle.isSampled(line)) {
      return;
    }
    List<Text> sample = samples.get(index);
    long place = ++seen[index] <= size ? sample.size() : random.nextLong(seen[index]);
    if (place == sample.size() && place < size) {
      sample.add(new Text());
    }
    if (place < size) {
      Text kept = sample.get((int) place);
      if (shuffle.spread() == Shuffle.Spread.RANGE) {
        kept.set(line.getBytes(), 0, Math.min(line.getLength(), LONGEST_LINE));
      } else {
        kept.set(shuffle.keyOf(line));
      }
    }
  }

  /** Writes for each kept line its shuffle, its text, and how many lines it stands for. */
  @Override
  public void close(Reporter reporter) throws IOException {
    Path file =
        new Path(
            FileOutputFormat.getWorkOutputPath(job),
            "sample-" + job.get(StageInputFormat.SPLIT_NUMBER));
    try (DataOutputStream out = file.getFileSystem(job).create(file)) {
      for (int index = 0; index < samples.size(); index++) {
        for (Text line : samples.get(index)) {
          out.writeByte(index);
          line.write(out);
          out.writeDouble((double) seen[index] / samples.get(index).size());
        }
      }
    }
  }
}
