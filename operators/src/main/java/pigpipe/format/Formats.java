package pigpipe.format;

import java.util.List;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.syntax.FunctionSpec;

/** Finds formats by the names that USING, --using and --to give them. */
public final class Formats {
  public static final PigStorage PIG_STORAGE =
      PigStorage.of(new FunctionSpec("PigStorage", List.of()));
  public static final StageFormat LOSSLESS = new StageFormat(false);
  public static final StageFormat RAW = new StageFormat(true);
  public static final Storer DUMP = new DumpFormat();

  private Formats() {}

  public static Loader loader(FunctionSpec spec) {
    if (find(spec) instanceof Loader loader) {
      return loader;
    }
    throw Failure.usage(spec.name() + " can only write");
  }

  public static Storer storer(FunctionSpec spec) {
    if (find(spec) instanceof Storer storer) {
      return storer;
    }
    throw Failure.usage(spec.name() + " can only read");
  }

  private static Object find(FunctionSpec spec) {
    return switch (spec.name().substring(spec.name().lastIndexOf('.') + 1)) {
      case "PigStorage" -> PigStorage.of(spec);
      case "TextLoader" -> new TextLoader(spec);
      case "lossless" -> LOSSLESS;
      case "raw" -> RAW;
      case "dump" -> DUMP;
      default ->
          throw Failure.usage("there is no format " + spec.name())
              .hint(Suggestions.didYouMean(spec.name(), List.of("PigStorage", "TextLoader")));
    };
  }
}
