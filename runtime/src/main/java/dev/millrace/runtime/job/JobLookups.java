package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.task.JobTasks;
import java.io.IOException;

/** Builds a job's broadcast tables and key filters, as far as the data allows. */
final class JobLookups {
  /** An optional key filter must be built from this many times less data than it screens. */
  private static final int FILTER_LEVERAGE = 2;

  private static final long BYTES_WORTH_FILTERING = 16L << 20;

  private final JobSpec spec;
  private final JobInputs inputs;
  private final JobTasks tasks;
  private final long broadcastMaxBytes;
  private int filtersBuilt;

  JobLookups(JobSpec spec, JobInputs inputs, JobTasks tasks, long broadcastMaxBytes) {
    this.spec = spec;
    this.inputs = inputs;
    this.tasks = tasks;
    this.broadcastMaxBytes = broadcastMaxBytes;
  }

  int filtersBuilt() {
    return filtersBuilt;
  }

  /** Returns false if a table is too large, so that the job must give way. */
  boolean build() throws IOException {
    for (JobSpec.Lookup lookup : spec.lookups) {
      if (lookup.kind == JobSpec.Lookup.Kind.TABLE) {
        if (!broadcast(lookup)) {
          return false;
        }
      } else if (lookup.kind == JobSpec.Lookup.Kind.FILTER || isCheap(lookup)) {
        tasks.keyFilter(lookup.rowType, lookup.read.mapper, inputs.splitsOf(lookup));
        filtersBuilt++;
      }
    }
    return true;
  }

  private boolean broadcast(JobSpec.Lookup table) throws IOException {
    boolean demanded = spec.otherwise.isEmpty();
    long maxBytes = demanded ? Long.MAX_VALUE : broadcastMaxBytes;
    if (maxBytes > 0
        && tasks.broadcast(table.rowType, table.read.mapper, inputs.splitsOf(table), maxBytes)) {
      return true;
    }
    if (demanded) {
      throw new MillraceException(
          "job '"
              + spec.name
              + "' must broadcast "
              + table.read.from
              + ", which does not fit in memory;"
              + " drop 'using broadcast', make that side smaller, or give the JVM more heap");
    }
    return false;
  }

  /** A filter screens the inputs of later lookups too, but not the second read of its own. */
  private boolean isCheap(JobSpec.Lookup filter) {
    long screened = inputs.mapBytes() - inputs.bytesOf(filter.read);
    for (JobSpec.Lookup later :
        spec.lookups.subList(spec.lookups.indexOf(filter) + 1, spec.lookups.size())) {
      screened += inputs.bytesOf(later.read);
    }
    return screened
        >= Math.max(BYTES_WORTH_FILTERING, FILTER_LEVERAGE * inputs.bytesOf(filter.read));
  }
}
