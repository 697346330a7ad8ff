package shop;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;

/** Writes name=value for each field, with the names that it was given while planning. */
public class PairStorer extends StoreFunc {
  private RecordWriter<Text, Text> writer;

  @Override
  public TextOutputFormat<Text, Text> getOutputFormat() {
    return new TextOutputFormat<>();
  }

  @Override
  public void setStoreLocation(String location, Job job) {
    FileOutputFormat.setOutputPath(job, new Path(location));
  }

  @Override
  public void checkSchema(ResourceSchema schema) {
    properties().setProperty("names", String.join(",", schema.fieldNames()));
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // As Pig declares it.
  public void prepareToWrite(RecordWriter writer) {
    this.writer = writer;
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    String[] pairs = properties().getProperty("names").split(",");
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] += "=" + row.get(i);
    }
    try {
      writer.write(null, new Text(String.join(" ", pairs)));
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  private Properties properties() {
    return UDFContext.getUDFContext().getUDFProperties(getClass());
  }
}
