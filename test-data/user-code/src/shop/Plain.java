package shop;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Static methods that know nothing of Pig. */
public class Plain {
  public static String shout(String text) {
    System.out.println("shouting");
    return text == null ? "silence" : text.toUpperCase();
  }

  public static int half(int number) {
    return number / 2;
  }

  public static double half(double number) {
    return number / 2;
  }

  public static int parse(String digits) {
    return Integer.parseInt(digits);
  }

  public static List<String> letters(String text) {
    return List.of(text.split(""));
  }

  public static long total(long[] numbers) {
    return Arrays.stream(numbers).sum();
  }

  public static Map<String, Integer> measure(String text) {
    return Map.of("length", text.length());
  }
}
