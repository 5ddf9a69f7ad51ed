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
  /** Whether a larger sample might fill an empty stage or find a missing match. */
  boolean mayImprove() {
    return !partlySearched.isEmpty()
        || (!sharesRead.isEmpty() && stages.stream().anyMatch(stage -> stage.rows().isEmpty()));
  }
}
