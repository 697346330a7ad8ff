package shop;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Reads lines through an input format that is not the usual one: a key, and the rest. */
public class KeyLoader extends LoadFunc {
  private RecordReader<?, ?> reader;

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
  }

  @Override
  public KeyValueTextInputFormat getInputFormat() {
    return new KeyValueTextInputFormat();
  }

  @Override
  @SuppressWarnings("rawtypes") // As Pig declares it.
  public void prepareToRead(RecordReader reader, PigSplit split) {
    this.reader = reader;
  }

  @Override
  public Tuple getNext() throws IOException {
    try {
      if (!reader.nextKeyValue()) {
        return null;
      }
      Object key = new DataByteArray(reader.getCurrentKey().toString());
      int length = reader.getCurrentValue().toString().length();
      return TupleFactory.getInstance().newTuple(List.of(key, length));
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }
}
