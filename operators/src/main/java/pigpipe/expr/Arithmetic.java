package pigpipe.expr;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.DecimalVector;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Arithmetic on two numbers of one type. Integers wrap around, and dividing by zero gives null. */
public record Arithmetic(Operator operator, Expr left, Expr right) implements Expr {
  /** Pig gives a quotient of decimals at least this many places. */
  private static final int QUOTIENT_SCALE = 6;

  /** The five operations. */
  public enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public static Operator of(String symbol) {
      for (Operator operator : values()) {
        if (operator.symbol.equals(symbol)) {
          return operator;
        }
      }
      throw new IllegalArgumentException(symbol);
    }

    public String symbol() {
      return symbol;
    }
  }

  @Override
  public Type type() {
    return left.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    Vector a = left.evaluate(rows, context);
    Vector b = right.evaluate(rows, context);
    boolean[] nulls = Rows.either(a.nulls(), b.nulls());
    if (operator == Operator.REMAINDER) {
      refuseZero(b, nulls, rows, context);
    }
    if (a instanceof LongVector x && b instanceof LongVector y) {
      return integers(x.values(), y.values(), nulls);
    }
    if (a instanceof DoubleVector x && b instanceof DoubleVector y) {
      return reals(x.values(), y.values(), nulls);
    }
    Vector fast =
        a instanceof DecimalVector x && b instanceof DecimalVector y ? decimals(x, y, nulls) : null;
    return fast != null ? fast : Vectors.compute(type(), a.size(), i -> big(a.get(i), b.get(i)));
  }

  @Override
  public String print(Printer printer) {
    String first = printer.atLeast(precedence(), left);
    return first + " " + operator.symbol + " " + printer.above(precedence(), right);
  }

  @Override
  public Precedence precedence() {
    boolean sum = operator == Operator.ADD || operator == Operator.SUBTRACT;
    return sum ? Precedence.SUM : Precedence.PRODUCT;
  }

  @Override
  public List<Expr> children() {
    return List.of(left, right);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Arithmetic(operator, children.get(0), children.get(1));
  }

  static void wrapToInts(long[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) values[i];
    }
  }

  static void roundToFloats(double[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) values[i];
    }
  }

  /** Unlike a division by zero, a remainder by zero stops a Pig job. */
  private static void refuseZero(
      Vector divisors, boolean @Nullable [] nulls, Batch rows, Context context) {
    for (int i = 0; i < divisors.size(); i++) {
      boolean zero =
          divisors instanceof LongVector longs
              ? longs.values()[i] == 0
              : divisors.get(i) instanceof Number number && number.doubleValue() == 0;
      if (zero && (nulls == null || !nulls[i])) {
        throw context
            .failure(rows, i, "the right side of % is zero")
            .hint("Guard it, as in (n == 0 ? null : x % n).");
      }
    }
  }

  private boolean divides() {
    return operator == Operator.DIVIDE || operator == Operator.REMAINDER;
  }

  // The JIT moves these switches out of their loops.
  private Vector integers(long[] a, long[] b, boolean @Nullable [] nulls) {
    long[] values = new long[a.length];
    boolean[] byZero = divides() ? new boolean[a.length] : null;
    for (int i = 0; i < values.length; i++) {
      if (byZero != null && b[i] == 0) {
        byZero[i] = true;
        continue;
      }
      values[i] =
          switch (operator) {
            case ADD -> a[i] + b[i];
            case SUBTRACT -> a[i] - b[i];
            case MULTIPLY -> a[i] * b[i];
            case DIVIDE -> a[i] / b[i];
            case REMAINDER -> a[i] % b[i];
          };
    }
    if (type().is(Kind.INT)) {
      wrapToInts(values);
    }
    return new LongVector(type(), values, Rows.either(nulls, byZero));
  }

  /** Doubles have over twice a float's digits, so rounding their result gives the float's. */
  private Vector reals(double[] a, double[] b, boolean @Nullable [] nulls) {
    double[] values = new double[a.length];
    boolean[] byZero = divides() ? new boolean[a.length] : null;
    for (int i = 0; i < values.length; i++) {
      if (byZero != null) {
        byZero[i] = b[i] == 0;
      }
      values[i] =
          switch (operator) {
            case ADD -> a[i] + b[i];
            case SUBTRACT -> a[i] - b[i];
            case MULTIPLY -> a[i] * b[i];
            case DIVIDE -> a[i] / b[i];
            case REMAINDER -> a[i] % b[i];
          };
    }
    if (type().is(Kind.FLOAT)) {
      roundToFloats(values);
    }
    return new DoubleVector(type(), values, Rows.either(nulls, byZero));
  }

  /** Null when the result does not fit a {@link DecimalVector}. */
  private @Nullable Vector decimals(DecimalVector a, DecimalVector b, boolean @Nullable [] nulls) {
    if (divides()) {
      return null;
    }
    long[] values = new long[a.size()];
    int[] scales = new int[a.size()];
    try {
      for (int i = 0; i < values.length; i++) {
        int scaleA = a.scales()[i];
        int scaleB = b.scales()[i];
        if (operator == Operator.MULTIPLY) {
          scales[i] = scaleA + scaleB;
          values[i] = Math.multiplyExact(a.unscaled()[i], b.unscaled()[i]);
        } else {
          scales[i] = Math.max(scaleA, scaleB);
          long x = DecimalVector.rescale(a.unscaled()[i], scaleA, scales[i]);
          long y = DecimalVector.rescale(b.unscaled()[i], scaleB, scales[i]);
          values[i] = operator == Operator.ADD ? Math.addExact(x, y) : Math.subtractExact(x, y);
        }
        if (scales[i] > DecimalVector.MAX_DIGITS) {
          return null;
        }
      }
    } catch (ArithmeticException overflow) {
      return null;
    }
    return new DecimalVector(values, scales, nulls);
  }

  private @Nullable Object big(@Nullable Object a, @Nullable Object b) {
    if (a instanceof BigInteger x && b instanceof BigInteger y) {
      return divides() && y.signum() == 0 ? null : bigIntegers(x, y);
    }
    if (a instanceof BigDecimal x && b instanceof BigDecimal y) {
      return divides() && y.signum() == 0 ? null : bigDecimals(x, y);
    }
    return null;
  }

  private BigInteger bigIntegers(BigInteger a, BigInteger b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> a.divide(b);
      case REMAINDER -> a.mod(b.abs());
    };
  }

  private BigDecimal bigDecimals(BigDecimal a, BigDecimal b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE ->
          a.divide(
              b, Math.max(QUOTIENT_SCALE, a.scale() + b.precision() + 1), RoundingMode.HALF_UP);
      case REMAINDER -> a.remainder(b);
    };
  }
}
