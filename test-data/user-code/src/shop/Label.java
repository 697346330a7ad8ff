package shop;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;

/** Has a constructor argument and reads a setting. */
public class Label extends EvalFunc<String> {
  private final String prefix;

  public Label(String prefix) {
    this.prefix = prefix;
  }

  @Override
  public String exec(Tuple input) throws IOException {
    String suffix = UDFContext.getUDFContext().getJobConf().get("label.suffix", "");
    if ("rotten".equals(input.get(0))) {
      throw new IOException("this one is rotten");
    }
    return prefix + input.get(0) + suffix;
  }
}
