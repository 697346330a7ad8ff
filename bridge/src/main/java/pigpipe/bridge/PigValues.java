package pigpipe.bridge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DefaultAbstractBag;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.function.Joda;

/** Converts values to and from Pig's classes. */
final class PigValues {
  static final TupleFactory TUPLES = TupleFactory.getInstance();

  private PigValues() {}

  static org.apache.pig.data.Tuple toPig(Tuple tuple) {
    var fields = new ArrayList<@Nullable Object>(tuple.size());
    for (int i = 0; i < tuple.size(); i++) {
      fields.add(toPigValue(tuple.get(i)));
    }
    return TUPLES.newTupleNoCopy(fields);
  }

  static Tuple fromPig(org.apache.pig.data.Tuple tuple) {
    return new Tuple(
        tuple.getAll().stream().<@Nullable Object>map(PigValues::fromPigValue).toArray());
  }

  static @Nullable Object fromPigValue(@Nullable Object value) {
    if (value == null
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Float
        || value instanceof BigInteger
        || value instanceof BigDecimal) {
      return value;
    }
    if (value instanceof DataByteArray bytes) {
      return bytes.get() == null ? null : new Bytes(bytes.get().clone());
    }
    if (value instanceof org.apache.pig.data.Tuple tuple) {
      return fromPig(tuple);
    }
    if (value instanceof DiskBag unchanged) {
      return unchanged.bag;
    }
    if (value instanceof DataBag bag) {
      var tuples = new ArrayList<Tuple>();
      bag.forEach(tuple -> tuples.add(tuple == null ? new Tuple() : fromPig(tuple)));
      return Bag.of(tuples);
    }
    if (value instanceof Map<?, ?> entries) {
      var map = new HashMap<String, @Nullable Object>();
      entries.forEach((key, member) -> map.put(String.valueOf(key), fromPigValue(member)));
      return map;
    }
    if (value instanceof DateTime moment) {
      return Joda.toValue(moment);
    }
    throw new IllegalArgumentException(
        "Pig has no type for the " + value.getClass().getName() + " that it gave");
  }

  private static @Nullable Object toPigValue(@Nullable Object value) {
    if (value instanceof Bytes bytes) {
      return new DataByteArray(bytes.data());
    }
    if (value instanceof Tuple tuple) {
      return toPig(tuple);
    }
    if (value instanceof Bag bag) {
      if (!bag.isInMemory()) {
        return new DiskBag(bag);
      }
      var tuples = new ArrayList<org.apache.pig.data.Tuple>((int) bag.size());
      bag.forEach(tuple -> tuples.add(toPig(tuple)));
      return new NonSpillableDataBag(tuples);
    }
    if (value instanceof Map) {
      var map = new HashMap<String, @Nullable Object>();
      Values.asMap(value).forEach((key, member) -> map.put(key, toPigValue(member)));
      return map;
    }
    return value instanceof ZonedDateTime moment ? Joda.of(moment) : value;
  }

  /** A bag that may not fit in memory is converted as it is read. */
  private static final class DiskBag extends DefaultAbstractBag {
    private static final long serialVersionUID = 1;

    private final transient Bag bag;

    DiskBag(Bag bag) {
      this.bag = bag;
    }

    @Override
    public long size() {
      return bag.size();
    }

    @Override
    public Iterator<org.apache.pig.data.Tuple> iterator() {
      return java.util.stream.StreamSupport.stream(bag.spliterator(), false)
          .map(PigValues::toPig)
          .iterator();
    }

    @Override
    public boolean isSorted() {
      return false;
    }

    @Override
    public boolean isDistinct() {
      return false;
    }

    @Override
    public long spill() {
      return 0;
    }
  }
}
