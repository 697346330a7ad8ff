package pigpipe.sort;

import java.util.Arrays;
import pigpipe.data.BytesVector;

/**
 * The stretches of equal keys in a batch.
 *
 * @param owners for each row, the number of its run
 * @param firstRows for each run, its first row
 */
public record Runs(int[] owners, int[] firstRows) {
  public static Runs of(BytesVector keys) {
    return of(keys, 0, false);
  }

  /** Numbers new runs from {@code next}. If {@code goesOn}, the first row is in the run before. */
  static Runs of(BytesVector keys, int next, boolean goesOn) {
    int[] owners = new int[keys.size()];
    int[] firstRows = new int[owners.length + 1];
    int found = goesOn ? 0 : 1;
    owners[0] = next + found - 1;
    for (int row = 1; row < owners.length; row++) {
      firstRows[found] = row;
      found += keys.equal(row, keys, row - 1) ? 0 : 1;
      owners[row] = next + found - 1;
    }
    return new Runs(owners, Arrays.copyOf(firstRows, found));
  }
}
