package pigpipe.toolkit.inspect;

import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.engine.Source;
import pigpipe.graph.Task;

/** Does what another task does, but for the methods that a subclass changes. */
class ForwardingTask implements Task {
  private final Task task;

  ForwardingTask(Task task) {
    this.task = task;
  }

  @Override
  public Sink input(int port, Context context, Sink out) {
    return task.input(port, context, out);
  }

  @Override
  public Source rest() {
    return task.rest();
  }

  @Override
  public void end(int port) {
    task.end(port);
  }

  @Override
  public boolean streams(int port) {
    return task.streams(port);
  }

  @Override
  public boolean isOpen(int port) {
    return task.isOpen(port);
  }

  @Override
  public boolean isSatisfied() {
    return task.isSatisfied();
  }

  @Override
  public boolean hasRest() {
    return task.hasRest();
  }

  @Override
  public long size(long input) {
    return task.size(input);
  }

  @Override
  public void commit() {
    task.commit();
  }

  @Override
  public void close() {
    task.close();
  }
}
