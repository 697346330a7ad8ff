package pigpipe.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.mapred.FileSplit;

/** A piece of a file that knows which input of the stage it belongs to, and its place among all. */
public final class StageSplit extends FileSplit {
  private int input;
  private int number;

  /** For Hadoop, which then calls {@link #readFields}. */
  public StageSplit() {}

  StageSplit(FileSplit piece, int input, int number) throws IOException {
    super(piece.getPath(), piece.getStart(), piece.getLength(), piece.getLocations());
    this.input = input;
    this.number = number;
  }

  int input() {
    return input;
  }

  int number() {
    return number;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    super.write(out);
    out.writeInt(input);
    out.writeInt(number);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    input = in.readInt();
    number = in.readInt();
  }
}
