package dev.millrace.runtime.job.local;

import java.net.URL;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hides Hadoop's default settings from the local job runner. It parses them several times for each
 * job, though the job's own file already holds every setting that matters.
 */
final class NoDefaultsClassLoader extends ClassLoader {
  static final Set<String> DEFAULTS =
      Set.of(
          "core-default.xml",
          "mapred-default.xml",
          "yarn-default.xml",
          "hdfs-default.xml",
          "hdfs-rbf-default.xml");

  NoDefaultsClassLoader(ClassLoader parent) {
    super(parent);
  }

  @Override
  public @Nullable URL getResource(String name) {
    if (name.equals("core-default.xml")) {
      return NoDefaultsClassLoader.class.getResource("local-core-default.xml");
    }
    return DEFAULTS.contains(name) ? null : super.getResource(name);
  }
}
