package pigpipe.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.io.Compression;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/** A way to write rows. */
public interface Storer {
  /** The format as USING names it, from which {@link Formats} makes it again. */
  FunctionSpec spec();

  Encoder encoder(Schema schema, Settings settings);

  /** What a loader will find of the schema of these rows. */
  default Schema storedSchema(Schema rows) {
    return Schema.UNKNOWN;
  }

  /** How the part files of a folder are packed. */
  default Compression compression(String folder) {
    return Compression.of(folder);
  }

  /** Writes rows of one schema. Threads share it. */
  @FunctionalInterface
  interface Encoder {
    /** Appends whole lines. */
    void encode(Batch rows, Context context, ByteBuilder out);

    /** Appends the lines that start each file. */
    default void header(ByteBuilder out) {}

    default boolean hasHeaderWithoutRows() {
      return true;
    }

    /** Appends the lines that follow all the rows. */
    default void footer(ByteBuilder out) {}

    /** The rows for each folder below the output; null if all go to the output's own. */
    default @Nullable Map<String, int[]> subfolders(Batch rows) {
      return null;
    }

    /** The names and texts of files that go beside the parts. */
    default Map<String, String> sideFiles() {
      return Map.of();
    }
  }
}
