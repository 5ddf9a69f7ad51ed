package dev.millrace.runtime.job;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.task.RowMapper;
import dev.millrace.runtime.task.RowReducer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one MapReduce job: what it reads, through which classes, and what it writes. Its
 * numbers (splits, reducers, hot keys) are measured when it is submitted.
 */
public final class JobSpec {
  final String name;
  final List<Lookup> lookups = new ArrayList<>();
  final List<Read> maps = new ArrayList<>();
  final List<Write> writes = new ArrayList<>();
  final List<String> joins = new ArrayList<>();
  @Nullable Reduce reduce;
  boolean needsEvenKeys;
  List<JobSpec> otherwise = List.of();

  JobSpec(String name) {
    this.name = name;
  }

  /** Ships to every task a table of the rows that the mapper makes from the dataset. */
  public JobSpec broadcast(
      Class<? extends Row> rowType, Dataset from, Class<? extends RowMapper<?, ?>> mapper) {
    lookups.add(new Lookup(Lookup.Kind.TABLE, rowType, new Read(from, mapper)));
    return this;
  }

  /** Ships a Bloom filter of the keys that the mapper makes from the dataset. */
  public JobSpec keyFilter(
      Class<? extends Row> rowType, Dataset from, Class<? extends RowMapper<?, ?>> mapper) {
    lookups.add(new Lookup(Lookup.Kind.FILTER, rowType, new Read(from, mapper)));
    return this;
  }

  /** As {@link #keyFilter}, unless that would cost more than it is likely to save. */
  public JobSpec keyFilterIfCheap(
      Class<? extends Row> rowType, Dataset from, Class<? extends RowMapper<?, ?>> mapper) {
    lookups.add(new Lookup(Lookup.Kind.OPTIONAL_FILTER, rowType, new Read(from, mapper)));
    return this;
  }

  /** Reads a dataset through a mapper. */
  public JobSpec map(Dataset from, Class<? extends RowMapper<?, ?>> mapper) {
    maps.add(new Read(from, mapper));
    return this;
  }

  /** Shuffles the mappers' rows to a reducer. Without this the job is map-only. */
  public JobSpec reduce(
      Class<? extends ShuffleKey> key,
      Partitioning partitioning,
      Class<? extends RowReducer> reducer) {
    reduce = new Reduce(key, partitioning, reducer);
    return this;
  }

  /** Sends the rows of this class to an output or an intermediate. */
  public JobSpec write(Class<? extends Row> rowType, Dataset to) {
    writes.add(new Write(rowType, to));
    return this;
  }

  /** Records the strategy of one of the job's joins, for the metrics. */
  public JobSpec join(String strategy) {
    joins.add(strategy);
    return this;
  }

  /** Gives way to {@link #otherwise} when a sample shows a hot key. */
  public JobSpec needsEvenKeys() {
    needsEvenKeys = true;
    return this;
  }

  /** Names jobs with the same inputs and outputs, to run when this one does not suit the data. */
  public JobSpec otherwise(JobSpec... jobs) {
    otherwise = List.of(jobs);
    return this;
  }

  /** The reads of the lookups, and then those of the map tasks. */
  List<Read> reads() {
    List<Read> reads = new ArrayList<>();
    lookups.forEach(lookup -> reads.add(lookup.read));
    reads.addAll(maps);
    return reads;
  }

  /** Whether this job, or one that may run in its place, reads what the other writes. */
  boolean waitsFor(JobSpec other) {
    for (Read read : reads()) {
      for (Write write : other.writes) {
        if (read.from == write.to) {
          return true;
        }
      }
    }
    for (JobSpec substitute : otherwise) {
      if (substitute.waitsFor(other)) {
        return true;
      }
    }
    return false;
  }

  static final class Read {
    final Dataset from;
    final Class<? extends RowMapper<?, ?>> mapper;

    Read(Dataset from, Class<? extends RowMapper<?, ?>> mapper) {
      this.from = from;
      this.mapper = mapper;
    }
  }

  static final class Lookup {
    enum Kind {
      TABLE,
      FILTER,
      OPTIONAL_FILTER
    }

    final Kind kind;
    final Class<? extends Row> rowType;
    final Read read;

    Lookup(Kind kind, Class<? extends Row> rowType, Read read) {
      this.kind = kind;
      this.rowType = rowType;
      this.read = read;
    }
  }

  static final class Reduce {
    final Class<? extends ShuffleKey> key;
    final Partitioning partitioning;
    final Class<? extends RowReducer> reducer;

    Reduce(
        Class<? extends ShuffleKey> key,
        Partitioning partitioning,
        Class<? extends RowReducer> reducer) {
      this.key = key;
      this.partitioning = partitioning;
      this.reducer = reducer;
    }
  }

  static final class Write {
    final Class<? extends Row> rowType;
    final Dataset to;

    Write(Class<? extends Row> rowType, Dataset to) {
      this.rowType = rowType;
      this.to = to;
    }
  }
}
