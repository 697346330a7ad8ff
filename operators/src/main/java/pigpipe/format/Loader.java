package pigpipe.format;

import java.util.List;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/** A way to read files as rows. */
public interface Loader {
  /** The format as USING names it, from which {@link Formats} makes it again. */
  FunctionSpec spec();

  /** The schema of the rows at a location, given the one that AS declares, if any. */
  default Schema schema(String location, Schema declared) {
    return schema(foundSchema(location), declared);
  }

  /** The same, where {@code found} is what the files say, or will say once they are stored. */
  default Schema schema(Schema found, Schema declared) {
    return declared;
  }

  /** What the files at a location say of their columns. */
  default Schema foundSchema(String location) {
    return Schema.UNKNOWN;
  }

  Source read(List<Input> inputs, Schema schema, Run run);

  /** Whether it matters where a file starts, or what it is called. */
  default boolean needsFileBoundaries() {
    return false;
  }

  /** Whether a file may be cut at any line end. */
  default boolean isSplittable() {
    return true;
  }
}
