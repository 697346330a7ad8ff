package pigpipe.hive;

import java.util.Locale;
import pigpipe.type.Kind;

/** What a Hive value is, apart from sizes and members. Numbers are listed narrowest first. */
public enum Base {
  /** The type of a bare NULL. */
  VOID(Kind.CHARARRAY),
  BOOLEAN(Kind.BOOLEAN),
  TINYINT(Kind.INT),
  SMALLINT(Kind.INT),
  INT(Kind.INT),
  BIGINT(Kind.LONG),
  /** Always held at exactly its type's scale. */
  DECIMAL(Kind.BIGDECIMAL),
  FLOAT(Kind.FLOAT),
  DOUBLE(Kind.DOUBLE),
  STRING(Kind.CHARARRAY),
  VARCHAR(Kind.CHARARRAY),
  /** Held without its padding. */
  CHAR(Kind.CHARARRAY),
  /**
   * Held as the text that Hive prints, whose byte order is the order of time. So is a timestamp.
   */
  DATE(Kind.CHARARRAY),
  TIMESTAMP(Kind.CHARARRAY),
  /** A number of months. */
  INTERVAL_YEAR_MONTH(Kind.INT),
  /** A number of seconds, with nine decimal places. */
  INTERVAL_DAY_TIME(Kind.BIGDECIMAL),
  BINARY(Kind.BYTEARRAY),
  /** A bag, in order, with a tuple for each element. */
  ARRAY(Kind.BAG),
  /** A bag of (key, value), because Pig's maps have neither an order nor typed keys. */
  MAP(Kind.BAG),
  STRUCT(Kind.TUPLE);

  private final Kind kind;

  Base(Kind kind) {
    this.kind = kind;
  }

  /** How the engine holds such values. */
  public Kind kind() {
    return kind;
  }

  public boolean isInteger() {
    return compareTo(TINYINT) >= 0 && compareTo(BIGINT) <= 0;
  }

  public boolean isNumber() {
    return compareTo(TINYINT) >= 0 && compareTo(DOUBLE) <= 0;
  }

  public boolean isText() {
    return this == STRING || this == VARCHAR || this == CHAR;
  }

  public boolean isTime() {
    return this == DATE || this == TIMESTAMP;
  }

  public boolean isInterval() {
    return this == INTERVAL_YEAR_MONTH || this == INTERVAL_DAY_TIME;
  }

  public boolean isContainer() {
    return kind.isContainer();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
