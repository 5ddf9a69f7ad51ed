package dev.millrace.launcher.build;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Notes which classes the checker looks up, which are those of the pipeline's Java functions. */
final class FunctionRecorder extends ClassLoader {
  private final Set<Class<?>> loaded = new LinkedHashSet<>();

  FunctionRecorder(ClassLoader parent) {
    super(parent);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> type = getParent().loadClass(name);
    loaded.add(type);
    return type;
  }

  synchronized List<Class<?>> loaded() {
    return List.copyOf(loaded);
  }
}
