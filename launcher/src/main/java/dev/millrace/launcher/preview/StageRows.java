package dev.millrace.launcher.preview;

import dev.millrace.plan.Origin;
import dev.millrace.runtime.row.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first rows after a stage.
 *
 * @param columns may repeat a name
 * @param rows of values in their text form
 */
public record StageRows(Origin stage, List<Column> columns, List<List<@Nullable String>> rows) {}
