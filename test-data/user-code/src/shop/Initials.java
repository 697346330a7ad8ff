package shop;

import java.io.IOException;
import org.apache.pig.AccumulatorEvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** Takes its bag in pieces. */
public class Initials extends AccumulatorEvalFunc<String> {
  private final StringBuilder letters = new StringBuilder();

  @Override
  public void accumulate(Tuple input) throws IOException {
    for (Tuple row : (DataBag) input.get(0)) {
      letters.append(row.get(0).toString().charAt(0));
    }
  }

  @Override
  public String getValue() {
    return letters.toString();
  }

  @Override
  public void cleanup() {
    letters.setLength(0);
  }
}
