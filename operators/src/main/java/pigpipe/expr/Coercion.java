package pigpipe.expr;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Which types convert to which, by Pig's rules. */
public final class Coercion {
  private Coercion() {}

  /** Whether a value takes its type from how it is used. */
  public static boolean isUntyped(Type type) {
    return type.is(Kind.BYTEARRAY) || type.is(Kind.NULL);
  }

  /** The type that both convert to unasked, with the first one's names; null if there is none. */
  public static @Nullable Type common(Type a, Type b) {
    if (isUntyped(a) || isUntyped(b)) {
      return b.is(Kind.NULL) || !isUntyped(a) ? a : b;
    }
    if (a.kind().isNumber() && b.kind().isNumber()) {
      return a.kind().compareTo(b.kind()) >= 0 ? a : b;
    }
    if (!a.is(b.kind())) {
      return null;
    }
    if (a.holdsSameAs(b)) {
      return a;
    }
    if (a.is(Kind.MAP)) {
      Type value = common(a.mapValue(), b.mapValue());
      return value == null ? null : Type.map(value);
    }
    Schema members = common(a.members(), b.members());
    return members == null
        ? null
        : a.is(Kind.BAG) ? Type.bag(a.tupleName(), members) : Type.tuple(members);
  }

  public static boolean canCast(Type from, Type to) {
    if (isUntyped(from) || isUntyped(to)) {
      return true;
    }
    if (!from.is(to.kind())) {
      return isPlain(from) && isPlain(to);
    }
    if (from.is(Kind.MAP)) {
      return canCast(from.mapValue(), to.mapValue());
    }
    Schema given = from.members();
    Schema wanted = to.members();
    boolean castable = !given.isKnown() || !wanted.isKnown() || given.size() == wanted.size();
    for (int i = 0; i < wanted.size(); i++) {
      castable &= canCast(given.type(i), wanted.type(i));
    }
    return castable;
  }

  /** The expression as a type: itself if it has it, a constant if it is one, and else a cast. */
  public static Expr to(Expr expr, Type type, Schema row) {
    if (expr.type().holdsSameAs(type)) {
      return expr;
    }
    if (expr instanceof Constant constant) {
      if (constant.value() == null) {
        return new Constant(null, type);
      }
      Object value =
          isPlain(expr.type()) && isPlain(type) ? Casts.cast(constant.value(), type) : null;
      if (value != null) {
        return new Constant(value, type);
      }
    }
    return Cast.of(expr, type, row);
  }

  private static boolean isPlain(Type type) {
    return type.kind().isNumber() || type.is(Kind.BOOLEAN) || type.is(Kind.CHARARRAY);
  }

  private static @Nullable Schema common(Schema a, Schema b) {
    if (!a.isKnown() || !b.isKnown()) {
      return Schema.UNKNOWN;
    }
    if (a.size() != b.size()) {
      return null;
    }
    var fields = new ArrayList<Field>();
    for (int i = 0; i < a.size(); i++) {
      Type type = common(a.type(i), b.type(i));
      if (type == null) {
        return null;
      }
      fields.add(a.field(i).withType(type));
    }
    return Schema.of(fields);
  }
}
