package shop;

import java.io.IOException;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** The product of each tuple's last field. Its partial results can be merged. */
public class Product extends EvalFunc<Long> implements Algebraic {
  @Override
  public Long exec(Tuple input) throws IOException {
    return multiply(input);
  }

  private static Long multiply(Tuple input) throws IOException {
    long product = 1;
    for (Tuple row : (DataBag) input.get(0)) {
      product *= ((Number) row.get(row.size() - 1)).longValue();
    }
    return product;
  }

  @Override
  public String getInitial() {
    return Partial.class.getName();
  }

  @Override
  public String getIntermed() {
    return Partial.class.getName();
  }

  @Override
  public String getFinal() {
    return Total.class.getName();
  }

  public static class Total extends EvalFunc<Long> {
    @Override
    public Long exec(Tuple input) throws IOException {
      return multiply(input);
    }
  }

  public static class Partial extends EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) throws IOException {
      return TupleFactory.getInstance().newTuple(multiply(input));
    }
  }
}
