package pigpipe.type;

import java.util.Locale;

/** What a value is, apart from the types of its members. Numbers are listed narrowest first. */
public enum Kind {
  /** The type of a bare {@code null} constant. */
  NULL,
  BOOLEAN,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  BIGINTEGER,
  BIGDECIMAL,
  DATETIME,
  /** Untyped: usually bytes as they were read, but it can hold a value of any type. */
  BYTEARRAY,
  CHARARRAY,
  MAP,
  TUPLE,
  BAG;

  public boolean isNumber() {
    return compareTo(INT) >= 0 && compareTo(BIGDECIMAL) <= 0;
  }

  public boolean isContainer() {
    return this == MAP || this == TUPLE || this == BAG;
  }

  public boolean isText() {
    return this == CHARARRAY || this == BYTEARRAY;
  }

  /** The name in Pig Latin. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
