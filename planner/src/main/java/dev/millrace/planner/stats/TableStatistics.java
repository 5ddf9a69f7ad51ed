package dev.millrace.planner.stats;

import java.util.Map;

/**
 * Estimates for a whole table.
 *
 * @param bytes the size of its files
 * @param columns by name; a column may be missing
 */
public record TableStatistics(long rows, long bytes, Map<String, ColumnStatistics> columns) {}
