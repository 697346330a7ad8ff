package pigpipe.window;

import pigpipe.data.Bag;

/** Which rows of its partition a function sees from each row. */
public interface Extent {
  /**
   * Reads the frames of one partition's rows. Each end is asked for in rising order of row, and
   * never moves back.
   */
  interface Ends {
    long start(long row);

    /** One past the frame's last row. */
    long end(long row);
  }

  Ends over(Bag partition);

  boolean startsAtFirstRow();

  boolean endsAtLastRow();
}
