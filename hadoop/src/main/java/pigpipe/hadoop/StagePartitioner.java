package pigpipe.hadoop;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Chooses each line's reducer. Given the same lines again, it chooses the same. */
public final class StagePartitioner implements Partitioner<Text, NullWritable> {
  private List<Shuffle> shuffles = Collections.emptyList();

  @Override
  public void configure(JobConf job) {
    shuffles = Shares.read(job);
  }

  @Override
  public int getPartition(Text line, NullWritable nothing, int reducers) {
    return shuffles.get(Shuffle.indexOf(line, shuffles)).reducer(line, reducers);
  }
}
