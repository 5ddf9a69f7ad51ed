package dev.millrace.runtime.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes eight bytes of an array at a time. */
public final class Words {
  private static final VarHandle LITTLE =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** Returns the word whose lowest byte is {@code bytes[at]}. */
  public static long little(byte[] bytes, int at) {
    return (long) LITTLE.get(bytes, at);
  }

  /** Returns the word whose highest byte is {@code bytes[at]}. */
  public static long big(byte[] bytes, int at) {
    return Long.reverseBytes(little(bytes, at));
  }

  /** Stores a word, lowest byte first. */
  public static void putLittle(byte[] bytes, int at, long word) {
    LITTLE.set(bytes, at, word);
  }

  /** Stores a word, highest byte first. */
  public static void putBig(byte[] bytes, int at, long word) {
    putLittle(bytes, at, Long.reverseBytes(word));
  }
}
