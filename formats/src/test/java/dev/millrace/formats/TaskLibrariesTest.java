package dev.millrace.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.job.code.ClassFiles;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TaskLibrariesTest {
  /** A renamed class would silently leave its jar out of a cluster's job jar. */
  @Test
  void eachListedClassStandsForAJarOfItsOwn() throws Exception {
    List<Object> jars = new ArrayList<>();
    try (InputStream list = getClass().getResourceAsStream("task-libraries.txt")) {
      for (String line : new String(list.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (!line.startsWith("#")) {
          jars.add(
              ClassFiles.locationOf(getClass().getClassLoader().loadClass(line)).orElseThrow());
        }
      }
    }
    assertThat(jars).isNotEmpty().doesNotHaveDuplicates();
  }
}
