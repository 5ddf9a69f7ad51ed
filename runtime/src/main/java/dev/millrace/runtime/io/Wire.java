package dev.millrace.runtime.io;

import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** Carries descriptions from the driver to tasks, leaving users' text exactly as it is. */
public final class Wire {
  private Wire() {}

  /** Writes a text, which may be null. */
  public static void writeText(DataOutput out, @Nullable String text) throws IOException {
    WritableUtils.writeString(out, text);
  }

  /** Reads what {@link #writeText} wrote of a text that was not null. */
  public static String readText(DataInput in) throws IOException {
    return WritableUtils.readString(in);
  }

  /** Writes a list of texts, which may hold nulls. */
  public static void writeTexts(DataOutput out, Collection<? extends @Nullable String> texts)
      throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      writeText(out, text);
    }
  }

  /** Reads what {@link #writeTexts} wrote. */
  public static List<String> readTexts(DataInput in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(readText(in));
    }
    return texts;
  }

  /** Writes a path. */
  public static void writePath(DataOutput out, Path path) throws IOException {
    writeText(out, path.toUri().toString());
  }

  /** Reads what {@link #writePath} wrote. */
  public static Path readPath(DataInput in) throws IOException {
    return new Path(URI.create(readText(in)));
  }

  /** Returns a value for a Hadoop configuration, which would expand or refuse some plain text. */
  public static String toSetting(byte[] bytes, int length) {
    return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes, length));
  }

  /** Opens what {@link #toSetting} gave. */
  public static DataInput fromSetting(String setting) {
    return new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(setting)));
  }
}
