package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Order-preserving integers of any size: a header that grows with the sign and the length, then
 * only the significant bytes, highest first.
 */
final class IntegerKeys {
  private static final int ZERO = 0x80;
  private static final int SHORTEST_WIDE = Long.BYTES + 1;

  private IntegerKeys() {}

  /** Inverting the bytes of a key gives the key of the inverted number, so callers flip that. */
  static void write(ByteSink out, long value) {
    long sign = value >> 63;
    int size = (71 - Long.numberOfLeadingZeros(value ^ sign)) >>> 3;
    byte[] bytes = out.reserve(1 + Long.BYTES);
    int at = out.length();
    bytes[at] = (byte) ((ZERO + size) ^ sign);
    Words.putBig(bytes, at + 1, value << (64 - 8 * size));
    out.setLength(at + 1 + size);
  }

  static long read(ByteSource in) {
    byte[] bytes = in.bytes();
    int at = in.position();
    long sign = ~(bytes[at] >> 7);
    int size = sizeAt(in);
    in.skip(1 + size);
    return size == 0 ? sign : ((Words.big(bytes, at + 1) ^ sign) >>> (64 - 8 * size)) ^ sign;
  }

  static boolean isWide(ByteSource in) {
    return sizeAt(in) >= SHORTEST_WIDE;
  }

  private static int sizeAt(ByteSource in) {
    int header = in.bytes()[in.position()];
    return (header ^ ~(header >> 7)) & 0x7F;
  }

  /** Writes a number that does not fit a long. */
  static void writeWide(ByteSink out, BigInteger value) {
    int size = Math.max(SHORTEST_WIDE, (value.bitLength() + 7) / 8);
    out.writeByte((ZERO + size) ^ (value.signum() >> 1));
    for (int index = size - 1; index >= 0; index--) {
      out.writeByte(value.shiftRight(8 * index).intValue());
    }
  }

  static BigInteger readWide(ByteSource in) {
    int size = sizeAt(in);
    byte[] signed = Arrays.copyOfRange(in.bytes(), in.position(), in.position() + 1 + size);
    signed[0] = (byte) ~(signed[0] >> 7);
    in.skip(1 + size);
    return new BigInteger(signed);
  }
}
