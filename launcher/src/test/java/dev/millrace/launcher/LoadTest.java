package dev.millrace.launcher;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;
import org.junit.jupiter.api.Test;

class LoadTest {
  static class Unbuilt implements PipelineDefinition {
    @Override
    public Pipeline define() {
      return Pipelines.from(Pipelines.table("t", Pipelines.longColumn("n"))).write("result");
    }
  }

  /** The test resources hold the text that its driver was once generated from. */
  static final class Edited extends Unbuilt {}

  @Test
  void refusesCodeFromAnEarlierDefinition() {
    assertThatThrownBy(() -> Millrace.load(Edited.class))
        .hasMessageContaining("Edited has changed since")
        .hasMessageContaining("generate-definitions");
  }

  @Test
  void refusesADefinitionWithoutCode() {
    assertThatThrownBy(() -> Millrace.load(Unbuilt.class))
        .hasMessageContaining("no code was generated for");
  }
}
