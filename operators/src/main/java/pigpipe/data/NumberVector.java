package pigpipe.data;

import org.jspecify.annotations.Nullable;
import pigpipe.type.Type;

/** Numbers in a primitive array. They may remember their text, so that they need not be printed. */
public abstract class NumberVector extends Vector {
  private @Nullable BytesVector digits;

  NumberVector(Type type, int size, boolean @Nullable [] nulls) {
    super(type, size, nulls);
  }

  /** Notes, before the vector is used, that each value was read from plain digits, or is null. */
  public final NumberVector readFrom(BytesVector text) {
    digits = text;
    return this;
  }

  /** What {@link #readFrom} was told; null for numbers that were computed, or written oddly. */
  public final @Nullable BytesVector digits() {
    return digits;
  }

  @Override
  public final Vector detach() {
    return digits == null ? this : take(Rows.range(0, size()));
  }

  @Override
  public final long memory() {
    return 9L * size();
  }
}
