package dev.millrace.runtime.job;

/** Rows in files: an {@link Input}, an {@link Output} or an {@link Intermediate}. */
public abstract class Dataset {
  private final String name;

  Dataset(String name) {
    this.name = name;
  }

  /** The name that the pipeline uses. */
  public final String name() {
    return name;
  }

  @Override
  public final String toString() {
    return name;
  }
}
