package shop;

import java.io.IOException;
import java.util.Arrays;
import java.util.Properties;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;

/** Passes what it learns while planning to its tasks through UDFContext. */
public class Named extends EvalFunc<Tuple> {
  private String signature;

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = signature;
  }

  @Override
  public Schema outputSchema(Schema input) {
    try {
      properties().setProperty("name", input.getField(0).alias);
      Schema pair = new Schema(new Schema.FieldSchema("name", DataType.CHARARRAY));
      pair.add(new Schema.FieldSchema("value", input.getField(0).type));
      return new Schema(new Schema.FieldSchema("pair", pair, DataType.TUPLE));
    } catch (FrontendException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Tuple exec(Tuple input) throws IOException {
    return TupleFactory.getInstance().newTuple(Arrays.asList(properties().get("name"), input.get(0)));
  }

  private Properties properties() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }
}
