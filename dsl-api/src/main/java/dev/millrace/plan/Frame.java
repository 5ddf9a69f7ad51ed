package dev.millrace.plan;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * The rows that a window function sees.
 *
 * @param range whether offsets are in values of the order key (days for a date, seconds for a
 *     timestamp) rather than in rows; a range offset of zero means the current row's peers
 * @param low empty when unbounded
 * @param high empty when unbounded
 */
public record Frame(boolean range, Optional<BigDecimal> low, Optional<BigDecimal> high) {}
