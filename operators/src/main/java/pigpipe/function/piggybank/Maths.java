package pigpipe.function.piggybank;

import pigpipe.data.Values;
import pigpipe.function.Family;

/** The rest of {@link Math}. */
public final class Maths {
  public static final Family FAMILY =
      new Family("Piggybank: numbers", Family.PIGGYBANK + "math.", Maths.class)
          .add("POW(x: double, power: double): double", "x to a power.", "POW(2, 10)", "1024.0")
          .add(
              "MAX(a: double, b: double): same; MAX(a: int, b: int): same; MAX(a: long, b: long): same; MAX(a: float, b: float): same",
              "The greater of two numbers.",
              Family.PIGGYBANK + "math.MAX(1, 2)",
              "2")
          .add(
              "MIN(a: double, b: double): same; MIN(a: int, b: int): same; MIN(a: long, b: long): same; MIN(a: float, b: float): same",
              "The lesser of two numbers.",
              Family.PIGGYBANK + "math.MIN(1, 2.5)",
              "1.0")
          .add(
              "SIGNUM(x: double): same; SIGNUM(x: float): same",
              "-1, 0 or 1, by the sign.",
              "SIGNUM(-2.5)",
              "-1.0")
          .add(
              "RINT(x: double): double",
              "The nearest whole number; halves go to the even one.",
              "RINT(2.5)",
              "2.0")
          .add(
              "HYPOT(x: double, y: double): double",
              "The distance of a point from the origin.",
              "HYPOT(3, 4)",
              "5.0")
          .add(
              "ATAN2(y: double, x: double): double",
              "The angle of a point, in radians.",
              "ATAN2(0, -1)",
              "3.141592653589793")
          .add(
              "toDegrees(radians: double): double",
              "An angle in degrees.",
              "toDegrees(ACOS(-1))",
              "180.0")
          .add(
              "toRadians(degrees: double): double",
              "An angle in radians.",
              "toRadians(180)",
              "3.141592653589793")
          .add(
              "EXPM1(x: double): double", "EXP(x) - 1, accurate near 0.", "EXPM1(1e-20)", "1.0E-20")
          .add(
              "LOG1P(x: double): double", "LOG(1 + x), accurate near 0.", "LOG1P(1e-20)", "1.0E-20")
          .add(
              "IEEEremainder(x: double, divisor: double): double",
              "What is left after division to the nearest whole number.",
              "IEEEremainder(8, 3)",
              "-1.0")
          .add(
              "SCALB(x: double, power: int): double",
              "x times a power of 2.",
              "SCALB(3, 2)",
              "12.0")
          .add(
              "copySign(x: double, sign: double): same; copySign(x: float, sign: float): same",
              "x with the sign of another number.",
              "copySign(2.0, -1.0)",
              "-2.0")
          .add(
              "getExponent(x: double): int; getExponent(x: float): int",
              "The binary exponent.",
              "getExponent(8.0)",
              "3")
          .add(
              "nextAfter(x: double, toward: double): same; nextAfter(x: float, toward: double): same",
              "The neighbour of x in a direction.",
              "nextAfter(1.0, 0.0)",
              "0.9999999999999999")
          .add(
              "NEXTUP(x: double): same; NEXTUP(x: float): same",
              "The next greater number.",
              "NEXTUP(1.0)",
              "1.0000000000000002")
          .add(
              "ULP(x: double): same; ULP(x: float): same",
              "The distance to the next number.",
              "ULP(1.0)",
              "2.220446049250313E-16");

  private Maths() {}

  static double pow(double x, double power) {
    return Math.pow(x, power);
  }

  static Object max(Object a, Object b) {
    return Values.compare(a, b) >= 0 ? a : b;
  }

  static Object min(Object a, Object b) {
    return Values.compare(a, b) <= 0 ? a : b;
  }

  static double signum(double x) {
    return Math.signum(x);
  }

  static float signum(float x) {
    return Math.signum(x);
  }

  static double rint(double x) {
    return Math.rint(x);
  }

  static double hypot(double x, double y) {
    return Math.hypot(x, y);
  }

  static double atan2(double y, double x) {
    return Math.atan2(y, x);
  }

  static double toDegrees(double radians) {
    return Math.toDegrees(radians);
  }

  static double toRadians(double degrees) {
    return Math.toRadians(degrees);
  }

  static double expm1(double x) {
    return Math.expm1(x);
  }

  static double log1p(double x) {
    return Math.log1p(x);
  }

  static double ieeeRemainder(double x, double divisor) {
    return Math.IEEEremainder(x, divisor);
  }

  static double scalb(double x, int power) {
    return Math.scalb(x, power);
  }

  static double copySign(double x, double sign) {
    return Math.copySign(x, sign);
  }

  static float copySign(float x, float sign) {
    return Math.copySign(x, sign);
  }

  static int getExponent(double x) {
    return Math.getExponent(x);
  }

  static int getExponent(float x) {
    return Math.getExponent(x);
  }

  static double nextAfter(double x, double toward) {
    return Math.nextAfter(x, toward);
  }

  static float nextAfter(float x, double toward) {
    return Math.nextAfter(x, toward);
  }

  static double nextUp(double x) {
    return Math.nextUp(x);
  }

  static float nextUp(float x) {
    return Math.nextUp(x);
  }

  static double ulp(double x) {
    return Math.ulp(x);
  }

  static float ulp(float x) {
    return Math.ulp(x);
  }
}
