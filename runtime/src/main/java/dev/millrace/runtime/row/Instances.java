package dev.millrace.runtime.row;

/** Creates instances of generated classes. */
public final class Instances {
  private Instances() {}

  /** Calls the public constructor without arguments, and lets its failure through unwrapped. */
  public static <T> T create(Class<T> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof RuntimeException) {
        throw (RuntimeException) e.getCause();
      }
      if (e.getCause() instanceof Error) {
        throw (Error) e.getCause();
      }
      throw new IllegalArgumentException(type + " needs a public constructor without arguments", e);
    }
  }
}
