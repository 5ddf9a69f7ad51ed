package dev.millrace.planner.stats;

import java.util.List;
import java.util.Map;

/**
 * Estimates for one column of a whole table.
 *
 * @param width the mean size of a value in bytes
 * @param quantiles evenly spaced sample values in ascending order, from the least to the greatest;
 *     numbers as they are, dates in days and timestamps in microseconds; empty for other types
 * @param frequent the most frequent values, as a CSV output spells them, with their share of all
 *     rows
 */
public record ColumnStatistics(
    long distinct,
    double nullShare,
    double width,
    List<Double> quantiles,
    Map<String, Double> frequent) {}
