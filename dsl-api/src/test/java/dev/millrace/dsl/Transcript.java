package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DynamicTest;

/**
 * A file of cases, each a title after {@code ===}, a pipeline, and after {@code ---} what it gives.
 * With {@code -Dmillrace.updateGolden} the file is rewritten.
 */
final class Transcript {
  private Transcript() {}

  static List<DynamicTest> of(String name, UnaryOperator<String> outcome) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    StringBuilder updated = new StringBuilder();
    for (String section : Splitter.on("=== ").omitEmptyStrings().split(Pipes.resource(name))) {
      int titleEnd = section.indexOf('\n');
      int pipelineEnd = section.indexOf("\n---\n");
      String pipeline = section.substring(titleEnd + 1, pipelineEnd);
      String expected = section.substring(pipelineEnd + "\n---\n".length()).strip();
      String actual = outcome.apply(pipeline).strip();
      updated
          .append("=== ")
          .append(section, 0, pipelineEnd)
          .append("\n---\n")
          .append(actual)
          .append("\n\n");
      tests.add(
          dynamicTest(
              section.substring(0, titleEnd), () -> assertThat(actual).isEqualTo(expected)));
    }
    if (Boolean.getBoolean("millrace.updateGolden")) {
      Files.writeString(
          Path.of("src/test/resources/dev/millrace/dsl", name), updated.toString().strip() + "\n");
    }
    return tests;
  }
}
