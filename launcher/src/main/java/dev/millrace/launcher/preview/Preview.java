package dev.millrace.launcher.preview;

import java.util.List;
import java.util.Map;

/**
 * What a pipeline made of a sample.
 *
 * @param warnings what inferring the columns had to say
 * @param sharesRead the share of its bytes, for each table that was not read whole
 * @param partlySearched those of these tables in which a join looked for missing matches
 */
public record Preview(
    List<StageRows> stages,
    List<String> warnings,
    Map<String, Double> sharesRead,
    List<String> partlySearched) {
  /** Whether no row of the sample got past some stage. */
  public boolean hasEmptyStage() {
    return stages.stream().anyMatch(stage -> stage.rows().isEmpty());
  }
}
