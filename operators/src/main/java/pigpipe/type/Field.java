package pigpipe.type;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A column of a relation or a member of a tuple. A computed one may have no name. */
public record Field(@Nullable String name, Type type) {
  public Field withName(@Nullable String other) {
    return new Field(other, type);
  }

  public Field withType(Type other) {
    return new Field(name, other);
  }

  /** The field as it is written in a schema. */
  @Override
  public String toString() {
    if (name == null) {
      return type.toString();
    }
    return type.is(Kind.BYTEARRAY) ? Names.quote(name) : Names.quote(name) + ":" + type;
  }

  // Written out because the generated methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field
        && Objects.equals(name, field.name)
        && type.equals(field.type);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(name) * 31 + type.hashCode();
  }
}
