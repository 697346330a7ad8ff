package pigpipe.user;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's boxes for values, which Hive's functions often take and give. They are known only by
 * name.
 */
final class Writables {
  private static final Map<String, Class<?>> CONTENTS =
      Map.of(
          "Text",
          String.class,
          "BooleanWritable",
          boolean.class,
          "IntWritable",
          int.class,
          "LongWritable",
          long.class,
          "FloatWritable",
          float.class,
          "DoubleWritable",
          double.class);

  private Writables() {}

  /** What a box holds; null if the class is no box. */
  static @Nullable Class<?> contentOf(Class<?> type) {
    return type.getName().startsWith("org.apache.hadoop.")
        ? CONTENTS.get(type.getSimpleName())
        : null;
  }

  static Object box(Object value, Class<?> type) {
    try {
      return type.getConstructor(contentOf(type)).newInstance(value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static Object open(Object box) {
    try {
      return contentOf(box.getClass()) == String.class
          ? box.toString()
          : box.getClass().getMethod("get").invoke(box);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
