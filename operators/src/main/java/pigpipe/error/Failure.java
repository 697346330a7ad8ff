package pigpipe.error;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An error that the user can act on. It is shown without a stack trace. */
public final class Failure extends RuntimeException {
  /** The exit status of a run that failed. */
  public static final int RUN_FAILED = 1;

  /** The exit status of a wrong command or script. */
  public static final int WRONG_USAGE = 2;

  /** The exit status, as after SIGPIPE, when the reader of stdout has gone. Nothing is shown. */
  public static final int STDOUT_CLOSED = 141;

  private static final long serialVersionUID = 1;

  private final int status;
  private final transient @Nullable Position position;
  private final String hint;
  private final boolean aboutName;

  private Failure(
      int status,
      String what,
      @Nullable Position position,
      String hint,
      @Nullable Throwable cause) {
    this(
        status, what, position, hint, cause, cause instanceof Failure earlier && earlier.aboutName);
  }

  private Failure(
      int status,
      String what,
      @Nullable Position position,
      String hint,
      @Nullable Throwable cause,
      boolean aboutName) {
    super(what, cause);
    this.aboutName = aboutName;
    this.status = status;
    this.position = position;
    this.hint = hint;
  }

  /** The command line or script is wrong. */
  public static Failure usage(String what) {
    return new Failure(WRONG_USAGE, what, null, "", null);
  }

  /** The data or the machine stopped a correct command. */
  public static Failure run(String what) {
    return new Failure(RUN_FAILED, what, null, "", null);
  }

  /** An I/O error; {@code action} completes "cannot ...", as in "read sales.tsv". */
  public static Failure io(String action, IOException cause) {
    return new Failure(RUN_FAILED, "cannot " + action + ": " + reason(cause), null, "", cause);
  }

  /** An error in writing to stdout. Java tells a closed pipe only by the system's message. */
  public static Failure ofStdout(IOException cause) {
    return "Broken pipe".equals(cause.getMessage())
        ? new Failure(STDOUT_CLOSED, "stdout was closed", null, "", cause)
        : io("write to stdout", cause);
  }

  /** The end of a program that has already said what went wrong. It adds no message. */
  public static Failure reported(int status) {
    return new Failure(status, "", null, "", null);
  }

  /** Adds what to do next. An empty hint adds nothing. */
  public Failure hint(String next) {
    return new Failure(status, what(), position, next, this);
  }

  /** Adds general advice, unless there is already a more exact hint. */
  public Failure orHint(String next) {
    return hint.isEmpty() ? hint(next) : this;
  }

  /** Adds the place in the script, unless a more exact one is already known. */
  public Failure at(@Nullable Position where) {
    return position != null || where == null
        ? this
        : new Failure(status, what(), where, hint, this);
  }

  /** Adds the place of a string that was read on its own. The place inside it is shown below. */
  public Failure inStringAt(Position where) {
    return position == null
        ? at(where)
        : new Failure(
            status,
            what(),
            where,
            ("In " + position.source() + ":\n" + position.excerpt() + "\n" + hint).strip(),
            this);
  }

  /** Puts a place in the data, such as "sales.tsv, line 7", before the message. */
  public Failure in(String place) {
    return new Failure(status, place + ": " + what(), position, hint, this);
  }

  /** Marks an error as that of a name which means nothing, or more than one thing. */
  public Failure aboutName() {
    return new Failure(status, what(), position, hint, this, true);
  }

  public boolean isAboutName() {
    return aboutName;
  }

  public int status() {
    return status;
  }

  /** The whole message: place, cause, the script's text with a caret, and the hint. */
  public String describe() {
    String text = position == null ? what() : position + ": " + what() + "\n" + position.excerpt();
    return hint.isEmpty() ? text : text + "\n" + hint;
  }

  private String what() {
    return String.valueOf(getMessage());
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof EOFException) {
      return "it ends too early, so it may have been cut off";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileSystemException failed && failed.getReason() != null) {
      return failed.getReason();
    }
    return cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
  }
}
