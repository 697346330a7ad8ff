package pigpipe.data;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One boxed tuple or row. */
public final class Tuple {
  private final @Nullable Object[] fields;

  /** Takes the array over: the caller must not change it afterwards. */
  public Tuple(@Nullable Object... fields) {
    this.fields = fields;
  }

  public static Tuple of(List<? extends @Nullable Object> fields) {
    return new Tuple(fields.toArray());
  }

  public int size() {
    return fields.length;
  }

  /** The field at a position; null past the end. */
  public @Nullable Object get(int index) {
    return index < fields.length ? fields[index] : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tuple tuple && Arrays.equals(fields, tuple.fields);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(fields);
  }

  @Override
  public String toString() {
    return Arrays.toString(fields);
  }

  public void addFieldsTo(List<@Nullable Object> list) {
    Collections.addAll(list, fields);
  }
}
