package pigpipe.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what the user's Java code prints out of the rows, without disturbing other threads. */
public final class UserOutput extends PrintStream {
  private static final InheritableThreadLocal<Boolean> IN_USER_CODE =
      new InheritableThreadLocal<>();

  private UserOutput(PrintStream stdout) {
    super(new Router(stdout), true, UTF_8);
  }

  /** Runs code during which System.out, on this thread and on those that it starts, is stderr. */
  public static <T extends @Nullable Object> T toStderr(Supplier<T> code) {
    install();
    Boolean before = IN_USER_CODE.get();
    IN_USER_CODE.set(true);
    try {
      return code.get();
    } finally {
      IN_USER_CODE.set(before);
    }
  }

  private static synchronized void install() {
    if (!(System.out instanceof UserOutput)) {
      System.setOut(new UserOutput(System.out));
    }
  }

  private static final class Router extends OutputStream {
    private final PrintStream stdout;

    Router(PrintStream stdout) {
      this.stdout = stdout;
    }

    @Override
    public void write(int value) {
      target().write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      target().write(bytes, offset, length);
    }

    @Override
    public void flush() {
      target().flush();
    }

    private PrintStream target() {
      return IN_USER_CODE.get() == null ? stdout : System.err;
    }
  }
}
