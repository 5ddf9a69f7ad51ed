package dev.millrace.formats.parquet;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.util.Objects;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.schema.Type;

/** Decides which rows of a row group a slice reads. */
final class RowGroups {
  private RowGroups() {}

  /** All of a group whose middle is in the slice; for a sample, its share of the group's bytes. */
  static long rowsIn(BlockMetaData group, Slice slice) {
    if (group.getRowCount() == 0) {
      return 0;
    }
    long start = group.getStartingPos();
    long size = Math.max(1, group.getCompressedSize());
    if (slice.isSample()) {
      long shared = Math.min(slice.end(), start + size) - Math.max(slice.start(), start);
      return Math.min(
          group.getRowCount(),
          (long) Math.ceil((double) Math.max(0, shared) / size * group.getRowCount()));
    }
    long middle = Math.min(start + size / 2, slice.file().length() - 1);
    return middle >= slice.start() && middle < slice.end() ? group.getRowCount() : 0;
  }

  /** Whether the group's statistics leave room for a row within a column's bounds. */
  static boolean mayMatch(BlockMetaData group, Type field, Scan.Target target, Bounds bounds) {
    if (!bounds.limits(target.name()) || target.type().equals(ColumnType.DOUBLE)) {
      return true;
    }
    return !ParquetInput.isFlat(field) || mayMatch(chunkOf(group, field), target, bounds);
  }

  /** Returns a group's part of a column that is not nested. */
  static ColumnChunkMetaData chunkOf(BlockMetaData group, Type field) {
    ColumnPath path = ColumnPath.get(field.getName());
    return group.getColumns().stream()
        .filter(chunk -> chunk.getPath().equals(path))
        .findFirst()
        .orElseThrow();
  }

  private static boolean mayMatch(ColumnChunkMetaData chunk, Scan.Target target, Bounds bounds) {
    Statistics<?> statistics = chunk.getStatistics();
    if (statistics == null || !statistics.hasNonNullValue()) {
      return statistics == null || statistics.getNumNulls() != chunk.getValueCount();
    }
    Leaf leaf = Leaf.of(chunk.getPrimitiveType(), null);
    Value min = leaf.type.newValue();
    Value max = leaf.type.newValue();
    boolean sortsAsStored =
        leaf.meaning != Leaf.Meaning.JULIAN_TIME
            && (leaf.meaning == Leaf.Meaning.TEXT || !leaf.type.equals(ColumnType.STRING));
    return !sortsAsStored
        || !leaf.setBoxed(statistics.genericGetMin(), min)
        || !leaf.setBoxed(statistics.genericGetMax(), max)
        || bounds.mayOverlap(
            target.name(),
            Objects.requireNonNull(min.toObject()),
            Objects.requireNonNull(max.toObject()));
  }
}
