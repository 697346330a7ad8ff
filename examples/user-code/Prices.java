/** Plain Java: each public static method is a function. */
public class Prices {
  public static long cents(double price) {
    return Math.round(price * 100);
  }
}
