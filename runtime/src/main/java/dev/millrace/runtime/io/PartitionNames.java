package dev.millrace.runtime.io;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Hive's folder names, such as {@code dt=2026-01-16}. */
public final class PartitionNames {
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";
  private static final String UNSAFE = "\"#%'*/:=?\\[]^{}<>|";
  private static final String HEX = "0123456789ABCDEF";

  private PartitionNames() {}

  /** Returns the name of the folder for one value of a column. It is a single, visible name. */
  public static String folder(String column, @Nullable String value) {
    String name = escape(column);
    if (name.startsWith("_") || name.startsWith(".")) {
      name = escapeFirst(name);
    }
    if (value == null) {
      return name + "=" + NULL;
    }
    return name + "=" + (value.equals(NULL) ? escapeFirst(value) : escape(value));
  }

  /** Whether a folder's name holds a value of this column. */
  public static boolean isFolderOf(String column, String folder) {
    int equals = folder.indexOf('=');
    return equals > 0 && unescape(folder.substring(0, equals)).equalsIgnoreCase(column);
  }

  /** Returns the value in a folder's name. */
  public static @Nullable String value(String folder) {
    String text = folder.substring(folder.indexOf('=') + 1);
    return text.equals(NULL) ? null : unescape(text);
  }

  /** Returns the text with {@code %XX} for each character that means something in a path. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next < ' ' || next == 0x7F || UNSAFE.indexOf(next) >= 0) {
        escaped.append(percent(next));
      } else {
        escaped.append(next);
      }
    }
    return escaped.toString();
  }

  private static String escapeFirst(String text) {
    return percent(text.charAt(0)) + text.substring(1);
  }

  private static String percent(char ascii) {
    return "%" + HEX.charAt(ascii >> 4) + HEX.charAt(ascii & 0xF);
  }

  // URLDecoder would turn a plus into a space and refuse a lone percent sign; Hive does neither.
  private static String unescape(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    int at = 0;
    while (at < bytes.length) {
      boolean mayBeEscape = bytes[at] == '%' && at + 2 < bytes.length;
      int code =
          mayBeEscape
              ? Character.digit(bytes[at + 1], 16) << 4 | Character.digit(bytes[at + 2], 16)
              : -1;
      plain.write(code < 0 ? bytes[at] : code);
      at += code < 0 ? 1 : 3;
    }
    return plain.toString(StandardCharsets.UTF_8);
  }
}
