package dev.millrace.launcher.data;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * Statistics as JSON, to commit beside a pipeline so that builds can plan from them. Numbers are
 * rounded and names sorted, so that a small change in the data makes a small diff.
 */
public final class StatisticsFile {
  private static final int VERSION = 1;
  private static final MathContext DIGITS = new MathContext(3);
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private record Content(int version, Map<String, TableStatistics> tables) {}

  private StatisticsFile() {}

  /** Returns where the statistics of a .pipe file belong: beside it, as {@code NAME.stats.json}. */
  public static Path beside(Path pipeFile) {
    return pipeFile.resolveSibling(MoreFiles.getNameWithoutExtension(pipeFile) + ".stats.json");
  }

  /** Returns the statistics beside a .pipe file, or none if there is no such file. */
  public static Statistics readBeside(Path pipeFile) throws IOException {
    return Files.exists(beside(pipeFile)) ? read(beside(pipeFile)) : Statistics.NONE;
  }

  /** Reads a statistics file. */
  public static Statistics read(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      if (tree.path("version").asInt() != VERSION) {
        throw new MillraceException(
            file
                + " is not a statistics file of version "
                + VERSION
                + "; write it again with 'millrace stats'");
      }
      return new Statistics(JSON.treeToValue(tree, Content.class).tables());
    } catch (JacksonException e) {
      throw new MillraceException(
          file
              + " is damaged ("
              + e.getOriginalMessage()
              + "); write it again with 'millrace stats'",
          e);
    }
  }

  /** Writes a statistics file. */
  public static void write(Statistics statistics, Path file) throws IOException {
    Map<String, TableStatistics> tables =
        new TreeMap<>(Maps.transformValues(statistics.tables(), StatisticsFile::rounded));
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    Files.writeString(
        file, JSON.writer(layout).writeValueAsString(new Content(VERSION, tables)) + "\n");
  }

  private static TableStatistics rounded(TableStatistics table) {
    return new TableStatistics(
        rounded(table.rows()),
        rounded(table.bytes()),
        new TreeMap<>(Maps.transformValues(table.columns(), StatisticsFile::rounded)));
  }

  private static ColumnStatistics rounded(ColumnStatistics column) {
    return new ColumnStatistics(
        rounded(column.distinct()),
        rounded(column.nullShare()),
        rounded(column.width()),
        column.quantiles(),
        new TreeMap<>(Maps.transformValues(column.frequent(), share -> rounded((double) share))));
  }

  private static long rounded(long count) {
    return BigDecimal.valueOf(count).round(DIGITS).longValue();
  }

  private static double rounded(double value) {
    return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
  }
}
