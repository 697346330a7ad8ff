package pigpipe.toolkit.streaming.runner;

import pigpipe.data.ByteBuilder;

/**
 * A pair as one line for the sorter. The line holds a slot number, the sort key, the task, a serial
 * number, the key, the value, and lastly their two lengths, which are read from the end.
 */
final class ShuffleLine {
  /** Numbers are written seven bits to a byte, with the high bit set so that none is an LF. */
  private static final int DIGIT_BITS = 7;

  private static final int TASK_DIGITS = 3;
  private static final int SERIAL_DIGITS = 5;

  /** A length is written six bits to a byte, and its first byte has this mark. */
  private static final int FIRST_OF_LENGTH = 0x40;

  private static final int LENGTH_BITS = 6;
  private static final int HIGH_BIT = 0x80;
  private static final int ESCAPE = '\n' + 1;

  private final int slotDigits;

  ShuffleLine(int slots) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(slots - 1);
    slotDigits = (bits + DIGIT_BITS - 1) / DIGIT_BITS;
  }

  /** Appends the part that decides the order. The serial number may count up or down. */
  void writeOrder(int slot, ByteBuilder sortKey, int task, long serial, ByteBuilder line) {
    addDigits(slot, slotDigits, line);
    byte[] key = sortKey.data();
    for (int at = 0; at < sortKey.length(); at++) {
      // The sorter keeps lines together up to their first tab, so that part must be unique.
      if (key[at] >= '\t' && key[at] <= ESCAPE) {
        line.add(ESCAPE).add(key[at] + '0');
      } else {
        line.add(key[at]);
      }
    }
    addDigits(task, TASK_DIGITS, line);
    addDigits(serial, SERIAL_DIGITS, line);
  }

  void writePair(Slice key, Slice value, ByteBuilder line) {
    key.appendTo(line);
    value.appendTo(line);
    addLength(key.length(), line);
    addLength(value.length(), line);
  }

  int readSlot(Slice line) {
    int slot = 0;
    for (int i = 0; i < slotDigits; i++) {
      slot = (slot << DIGIT_BITS) | (line.data[line.start + i] & (HIGH_BIT - 1));
    }
    return slot;
  }

  /** Points {@code key} and {@code value} into the line, and leaves the line shortened. */
  void readPair(Slice line, Slice key, Slice value) {
    int valueLength = takeLength(line);
    int keyLength = takeLength(line);
    value.set(line.data, line.end - valueLength, line.end);
    key.set(line.data, value.start - keyLength, value.start);
  }

  private static void addDigits(long number, int digits, ByteBuilder line) {
    for (int i = digits - 1; i >= 0; i--) {
      line.add(HIGH_BIT | (int) (number >> (DIGIT_BITS * i)));
    }
  }

  private static void addLength(int length, ByteBuilder line) {
    int mark = FIRST_OF_LENGTH;
    int rest = length;
    do {
      line.add(HIGH_BIT | mark | (rest & (FIRST_OF_LENGTH - 1)));
      rest >>>= LENGTH_BITS;
      mark = 0;
    } while (rest > 0);
  }

  private static int takeLength(Slice line) {
    int length = 0;
    byte digit;
    do {
      digit = line.data[--line.end];
      length = (length << LENGTH_BITS) | (digit & (FIRST_OF_LENGTH - 1));
    } while ((digit & FIRST_OF_LENGTH) == 0);
    return length;
  }
}
