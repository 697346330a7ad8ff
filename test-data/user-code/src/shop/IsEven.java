package shop;

import java.io.IOException;
import org.apache.pig.FilterFunc;
import org.apache.pig.data.Tuple;

/** A filter. */
public class IsEven extends FilterFunc {
  @Override
  public Boolean exec(Tuple input) throws IOException {
    return (Integer) input.get(0) % 2 == 0;
  }
}
