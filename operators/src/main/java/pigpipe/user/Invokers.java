package pigpipe.user;

import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;

/** Pig's InvokeFor functions and InvokerGenerator, whose DEFINE names a Java method. */
final class Invokers {
  private static final Map<String, Class<?>> TYPES =
      Map.of(
          "string",
          String.class,
          "int",
          int.class,
          "long",
          long.class,
          "float",
          float.class,
          "double",
          double.class,
          "boolean",
          boolean.class);
  private static final String GENERATOR = "InvokerGenerator";

  private Invokers() {}

  static boolean isInvoker(String name) {
    return name.replace(Family.PIG, "")
        .matches("InvokeFor(String|Int|Long|Float|Double)|" + GENERATOR);
  }

  static Expr bind(Invocation call, Jars jars) {
    String first = call.requiredSetting(0, "the name of a Java method");
    boolean generator = call.name().endsWith(GENERATOR);
    int dot = first.lastIndexOf('.');
    Class<?> owner = jars.load(generator || dot < 0 ? first : first.substring(0, dot));
    String name =
        generator
            ? call.requiredSetting(1, "a class, a method and its parameters' types")
            : first.substring(dot + 1);
    var types = new ArrayList<Class<?>>();
    for (String type : call.setting(generator ? 2 : 1, "").split("[ ,]", -1)) {
      if (!type.isEmpty()) {
        types.add(typeOf(type, jars));
      }
    }
    // For an instance method, the list starts with the type of its object.
    if (!generator && !types.isEmpty() && !call.setting(2, "true").matches("(?i)true|static")) {
      types.remove(0);
    }
    try {
      return new JavaMethod(owner.getMethod(name, types.toArray(Class<?>[]::new)))
          .bind(call, jars.luggage());
    } catch (NoSuchMethodException missing) {
      throw Failure.usage("there is no public method " + missing.getMessage())
          .hint("List its parameters' types after its name, as in 'String int'.");
    }
  }

  private static Class<?> typeOf(String name, Jars jars) {
    if (name.endsWith("[]")) {
      return typeOf(name.substring(0, name.length() - 2), jars).arrayType();
    }
    Class<?> known = TYPES.get(name.toLowerCase(Locale.ROOT));
    return known != null ? known : jars.load(name.contains(".") ? name : "java.lang." + name);
  }
}
