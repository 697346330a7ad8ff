package pigpipe.user;

import org.jspecify.annotations.Nullable;

/** The user's code failed on one row of a batch. */
public final class UserError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int row;

  public UserError(int row, String what, @Nullable Throwable cause) {
    super(what, cause);
    this.row = row;
  }

  /**
   * Describes what Java code threw: the innermost cause, and the nearest line that is not Java's or
   * Pig's.
   */
  public static UserError of(int row, Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String place = "";
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (place.isEmpty()
          && frame.getModuleName() == null
          && !frame.getClassName().matches("(pigpipe|org\\.apache\\.pig\\.(data|impl))\\..*")) {
        place = " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
      }
    }
    return new UserError(row, cause + place, thrown);
  }

  int row() {
    return row;
  }
}
