package pigpipe.toolkit.testing;

import java.io.IOException;
import java.nio.file.Path;

/** The {@code pigpipe} command, for a {@link Resident}. */
public final class ResidentPigpipe implements Resident.Entry {
  public static Resident in(Path root) throws IOException {
    return new Resident(root, ResidentPigpipe.class, "-Dpigpipe.home=" + Project.HOME);
  }

  @Override
  public int run(String[] arguments) {
    return pigpipe.toolkit.cli.Main.run(arguments);
  }
}
