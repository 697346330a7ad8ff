package shop;

import java.io.IOException;
import java.util.Collections;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;

/** Reads each line's fields from right to left. */
public class Reversed extends PigStorage {
  public Reversed(String delimiter) {
    super(delimiter);
  }

  @Override
  public Tuple getNext() throws IOException {
    Tuple row = super.getNext();
    if (row != null) {
      Collections.reverse(row.getAll());
    }
    return row;
  }
}
