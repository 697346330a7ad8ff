package pigpipe.function.hive;

import java.math.BigInteger;
import java.nio.charset.Charset;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bytes;
import pigpipe.data.Values;
import pigpipe.function.Family;
import pigpipe.function.NoResult;

/** Hive's functions of bytes. */
public final class HiveEncodings {
  public static final Family FAMILY =
      new Family("Hive: encodings and digests", "", HiveEncodings.class)
          .add(
              "hive.md5(bytes: binary): string",
              "The MD5 digest, in hexadecimal.",
              "SIZE(hive.md5((bytearray) 'a'))",
              "32")
          .add(
              "hive.sha1(bytes: binary): string",
              "The SHA-1 digest.",
              "SIZE(hive.sha1((bytearray) 'a'))",
              "40")
          .add(
              "hive.sha2(bytes: binary, bits: int): string",
              "The SHA-2 digest of 224, 256, 384 or 512 bits.",
              "SIZE(hive.sha2((bytearray) 'a', 256))",
              "64")
          .add(
              "hive.crc32(bytes: binary): bigint",
              "The CRC-32 checksum.",
              "hive.crc32((bytearray) 'oslo')",
              "15971874")
          .add(
              "hive.base64(bytes: binary): string",
              "Bytes as Base64.",
              "hive.base64((bytearray) 'a')",
              "YQ==")
          .add(
              "hive.unbase64(text: string): binary",
              "Base64 as bytes.",
              "hive.unbase64('YQ==')",
              "a")
          .add(
              "hive.hex(number: bigint): string; hive.hex(bytes: binary): string",
              "A number or bytes in hexadecimal.",
              "hive.hex(255L)",
              "FF")
          .add("hive.unhex(text: string): binary", "Hexadecimal as bytes.", "hive.unhex('61')", "a")
          .add("hive.bin(number: bigint): string", "A number in binary.", "hive.bin(5)", "101")
          .add(
              "hive.conv(digits: string, from: int, to: int): string",
              "A number in another base; a negative base keeps the sign.",
              "hive.conv('ff', 16, 10)",
              "255")
          .add(
              "hive.encode(text: string, charset: string): binary",
              "Text as bytes.",
              "SIZE(hive.encode('é', 'ISO-8859-1'))",
              "1")
          .add(
              "hive.decode(bytes: binary, charset: string): string",
              "Bytes as text.",
              "hive.decode(hive.unhex('E9'), 'ISO-8859-1')",
              "é")
          .add(
              "hive.aes_encrypt(bytes: binary, key: binary): binary",
              "AES in ECB mode, as Hive has it; null if the key has the wrong length.",
              "SIZE(hive.aes_encrypt((bytearray) 'a', (bytearray) '0123456789abcdef'))",
              "16")
          .add(
              "hive.aes_decrypt(bytes: binary, key: binary): binary",
              "The reverse.",
              "hive.aes_decrypt(hive.unbase64('y6Ss+zCYObpCbgfWfyNWTw=='), (bytearray) '1234567890123456')",
              "ABC");

  private HiveEncodings() {}

  static String md5(Object bytes) {
    return digest("MD5", bytes);
  }

  static String sha1(Object bytes) {
    return digest("SHA-1", bytes);
  }

  static @Nullable String sha2(Object bytes, int bits) {
    return List.of(0, 224, 256, 384, 512).contains(bits)
        ? digest("SHA-" + (bits == 0 ? 256 : bits), bytes)
        : null;
  }

  static long crc32(Object bytes) {
    var checksum = new CRC32();
    checksum.update(Values.bytesOf(bytes));
    return checksum.getValue();
  }

  static String base64(Object bytes) {
    return Base64.getEncoder().encodeToString(Values.bytesOf(bytes));
  }

  static Bytes unbase64(String text) {
    try {
      return new Bytes(Base64.getMimeDecoder().decode(text));
    } catch (IllegalArgumentException malformed) {
      throw new NoResult("not Base64");
    }
  }

  static String hex(Object value) {
    return (value instanceof Long number
            ? Long.toHexString(number)
            : HexFormat.of().formatHex(Values.bytesOf(value)))
        .toUpperCase(Locale.ROOT);
  }

  static @Nullable Bytes unhex(String text) {
    return text.chars().allMatch(HexFormat::isHexDigit)
        ? new Bytes(HexFormat.of().parseHex(text.length() % 2 == 0 ? text : "0" + text))
        : null;
  }

  static String bin(long number) {
    return Long.toBinaryString(number);
  }

  /** As in MySQL, the number has 64 bits and ends at the first character that is no digit. */
  static @Nullable String conv(String digits, int from, int to) {
    if (Math.min(from, Math.abs(to)) < Character.MIN_RADIX
        || Math.max(from, Math.abs(to)) > Character.MAX_RADIX
        || digits.isEmpty()) {
      return null;
    }
    int start = digits.startsWith("-") ? 1 : 0;
    int end = start;
    while (end < digits.length() && Character.digit(digits.charAt(end), from) >= 0) {
      end++;
    }
    var whole = new BigInteger("0" + digits.substring(start, end), from);
    long value =
        whole.bitLength() > Long.SIZE ? -1 : start == 0 ? whole.longValue() : -whole.longValue();
    return (to < 0 ? Long.toString(value, -to) : Long.toUnsignedString(value, to))
        .toUpperCase(Locale.ROOT);
  }

  static Bytes encode(String text, String charset) {
    return new Bytes(text.getBytes(Charset.forName(charset)));
  }

  static String decode(Object bytes, String charset) {
    return new String(Values.bytesOf(bytes), Charset.forName(charset));
  }

  static @Nullable Bytes aesEncrypt(Object bytes, Object key) {
    return aes(Cipher.ENCRYPT_MODE, bytes, Values.bytesOf(key));
  }

  static @Nullable Bytes aesDecrypt(Object bytes, Object key) {
    return aes(Cipher.DECRYPT_MODE, bytes, Values.bytesOf(key));
  }

  @SuppressWarnings("InsecureCryptoUsage") // Data that Hive encrypted must be readable.
  private static @Nullable Bytes aes(int mode, Object bytes, byte[] key) {
    if (!List.of(16, 24, 32).contains(key.length)) {
      return null;
    }
    try {
      Cipher cipher = Cipher.getInstance("AES/ECB/PKCS5Padding");
      cipher.init(mode, new SecretKeySpec(key, "AES"));
      return new Bytes(cipher.doFinal(Values.bytesOf(bytes)));
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException("the bytes were not encrypted with this key", e);
    }
  }

  private static String digest(String algorithm, Object bytes) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance(algorithm).digest(Values.bytesOf(bytes)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
