package pigpipe.graph;

import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;

/** An operator at work. Its inputs are numbered ports. */
@FunctionalInterface
public interface Task extends AutoCloseable {
  /** One thread's receiver for a port. It may use {@code out} only if the port {@link #streams}. */
  Sink input(int port, Context context, Sink out);

  /** Whether rows are passed on as they arrive at this port. */
  default boolean streams(int port) {
    return true;
  }

  /** Whether a port can take rows yet. */
  default boolean isOpen(int port) {
    return true;
  }

  /** Whether more rows would change nothing. */
  default boolean isSatisfied() {
    return false;
  }

  /** Tells that a port has had all its rows. */
  default void end(int port) {}

  /** Whether, with all ports ended, {@link #rest} has rows to give. */
  default boolean hasRest() {
    return false;
  }

  /** The rows that come after all input. */
  default Source rest() {
    return worker -> null;
  }

  /** Roughly how many bytes come out, when this many go in. */
  default long size(long input) {
    return input;
  }

  /** Makes the task's effects lasting, once every task of the flow has succeeded. */
  default void commit() {}

  /** Frees what the task holds, after success or failure. */
  @Override
  default void close() {}
}
