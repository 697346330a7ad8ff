package shop;

import java.io.IOException;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** Has a class for each type of argument. */
public class Twice extends EvalFunc<String> {
  @Override
  public String exec(Tuple input) throws IOException {
    return ((String) input.get(0)).repeat(2);
  }

  @Override
  public List<FuncSpec> getArgToFuncMapping() {
    return List.of(form(Twice.class, DataType.CHARARRAY), form(OfLong.class, DataType.LONG));
  }

  private static FuncSpec form(Class<?> type, byte argument) {
    return new FuncSpec(type.getName(), new Schema(new Schema.FieldSchema(null, argument)));
  }

  public static class OfLong extends EvalFunc<Long> {
    @Override
    public Long exec(Tuple input) throws IOException {
      return 2 * (Long) input.get(0);
    }
  }
}
