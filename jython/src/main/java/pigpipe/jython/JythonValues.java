package pigpipe.jython;

import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;
import org.python.core.Py;
import org.python.core.PyBoolean;
import org.python.core.PyDictionary;
import org.python.core.PyFloat;
import org.python.core.PyInteger;
import org.python.core.PyList;
import org.python.core.PyLong;
import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PyTuple;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.function.Joda;
import pigpipe.type.Kind;
import pigpipe.type.Type;
import pigpipe.user.Results;

/**
 * Converts values to and from Jython's as Pig does, so that existing functions see what they
 * expect.
 */
final class JythonValues {
  private JythonValues() {}

  static PyObject[] fields(Tuple tuple) {
    var fields = new PyObject[tuple.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = toPython(tuple.get(i));
    }
    return fields;
  }

  /** {@code declared} lets a list serve as a tuple, and a tuple as a bag. */
  static @Nullable Object fromPython(PyObject value, Type declared) {
    if (value instanceof PyString text) {
      return text.getString();
    }
    if (value instanceof PyBoolean flag) {
      return flag.getBooleanValue();
    }
    if (value instanceof PyInteger number) {
      return number.getValue();
    }
    if (value instanceof PyFloat number) {
      return number.getValue();
    }
    if (value instanceof PyLong number) {
      return number.getValue().bitLength() < Long.SIZE
          ? (Object) number.getValue().longValue()
          : number.getValue();
    }
    if (value instanceof PyTuple || value instanceof PyList) {
      return sequence(value, declared);
    }
    if (value instanceof PyDictionary entries) {
      var map = new HashMap<String, @Nullable Object>();
      entries
          .getMap()
          .forEach(
              (key, member) -> map.put(key.toString(), fromPython(member, declared.mapValue())));
      return map;
    }
    return value.equals(Py.None) ? null : fromJava(value);
  }

  private static Object sequence(PyObject value, Type declared) {
    boolean isBag = declared.is(Kind.BAG) || (value instanceof PyList && !declared.is(Kind.TUPLE));
    Type tuple = Type.tuple(declared.members());
    var members = new ArrayList<@Nullable Object>();
    for (PyObject member : value.asIterable()) {
      members.add(fromPython(member, isBag ? tuple : declared.members().type(members.size())));
    }
    return isBag ? Results.bagOf(members) : Tuple.of(members);
  }

  private static Object fromJava(PyObject value) {
    if (value.__tojava__(byte[].class) instanceof byte[] bytes) {
      return new Bytes(bytes.clone());
    }
    Object wrapped = value.__tojava__(Object.class);
    if (wrapped instanceof DateTime moment) {
      return Joda.toValue(moment);
    }
    if (wrapped instanceof BigDecimal) {
      return wrapped;
    }
    throw Py.TypeError("a function cannot return a " + value.getType().fastGetName());
  }

  private static PyObject toPython(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return new PyTuple(fields(tuple));
    }
    if (value instanceof Bag bag) {
      var list = new PyList();
      bag.forEach(tuple -> list.append(toPython(tuple)));
      return list;
    }
    if (value instanceof Map) {
      var entries = new PyDictionary();
      Values.asMap(value)
          .forEach((key, member) -> entries.__setitem__(toPython(key), toPython(member)));
      return entries;
    }
    return Py.java2py(
        value instanceof Bytes bytes
            ? bytes.data()
            : value instanceof ZonedDateTime moment ? Joda.of(moment) : value);
  }
}
