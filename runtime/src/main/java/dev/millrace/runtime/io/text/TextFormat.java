package dev.millrace.runtime.io.text;

import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Layout;

/** What is the same for every text format. */
public abstract class TextFormat implements Format {
  private final String name;
  private final String extension;

  /** Creates the format with this name, whose part files end in {@code extension}. */
  protected TextFormat(String name, String extension) {
    this.name = name;
    this.extension = extension;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String extension(Layout layout) {
    return extension + Compression.ofOutput(layout).extension();
  }

  @Override
  public final long writerBytes(Layout layout) {
    return TextOutput.memoryBytes(layout);
  }

  @Override
  public final boolean isSplittable(Layout layout, DataFile file) {
    return TextFile.isPlain(layout, file);
  }
}
