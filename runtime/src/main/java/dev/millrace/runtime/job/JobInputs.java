package dev.millrace.runtime.job;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Schemas;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.job.code.PlugIns;
import dev.millrace.runtime.job.files.Digest;
import dev.millrace.runtime.task.JobTasks;
import dev.millrace.runtime.task.RowMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;

/** The files that one job reads, listed once and after pruning, and their splits. */
final class JobInputs {
  private final RunState run;
  private final JobSpec job;
  private final Configuration conf;
  private final Map<JobSpec.Read, List<DataFile>> files = new LinkedHashMap<>();
  private boolean exact;

  JobInputs(RunState run, JobSpec job) throws IOException {
    this.run = run;
    this.job = job;
    this.conf = run.settings.conf();
    for (JobSpec.Read read : job.reads()) {
      List<DataFile> listed = list(read);
      files.put(read, listed);
      if (run.tally.addFiles(read.from, listed) && read.from instanceof Input) {
        Schemas.review(conf, sourceOf(read), listed, run.choices.listener::notice);
      }
    }
  }

  private List<DataFile> list(JobSpec.Read read) throws IOException {
    if (!(read.from instanceof Input)) {
      return run.workspace().filesOf(read.from);
    }
    Source source = sourceOf(read);
    if (source.layout().partitionColumns().isEmpty()) {
      return TableFiles.list(conf, source);
    }
    RowMapper<?, ?> mapper = JobTasks.onClient(read.mapper, run.paths.parameters);
    return TableFiles.list(conf, source, mapper.newRow(), mapper::readsPartitionOf);
  }

  private Source sourceOf(JobSpec.Read read) {
    Source table = run.paths.sources.get(read.from);
    return table != null ? table : run.workspace().sourceOf(read.from);
  }

  private List<DataFile> filesOf(JobSpec.Read read) {
    return Objects.requireNonNull(files.get(read));
  }

  /** Whether map tasks read a file that the runtime alone cannot. */
  boolean needPlugIns() throws IOException {
    for (JobSpec.Read read : job.maps) {
      if (PlugIns.areNeededToRead(conf, sourceOf(read).layout(), filesOf(read))) {
        return true;
      }
    }
    return false;
  }

  void addTo(Digest digest) {
    files.values().forEach(digest::add);
  }

  /** From now on splits start at true row boundaries. Returns false if they already did. */
  boolean stopGuessing() {
    boolean guessed = !exact;
    exact = true;
    return guessed;
  }

  long bytesOf(JobSpec.Read read) {
    return Splits.weight(filesOf(read));
  }

  long mapBytes() {
    long bytes = 0;
    for (JobSpec.Read read : job.maps) {
      bytes += bytesOf(read);
    }
    return bytes;
  }

  List<TableSplit> splitsOf(JobSpec.Lookup lookup) throws IOException {
    return split(lookup.read, 0, bytesOf(lookup.read));
  }

  List<TableSplit> mapSplits() throws IOException {
    List<TableSplit> splits = new ArrayList<>();
    for (int index = 0; index < job.maps.size(); index++) {
      splits.addAll(split(job.maps.get(index), index, mapBytes()));
    }
    return splits;
  }

  private List<TableSplit> split(JobSpec.Read read, int index, long totalBytes) throws IOException {
    Sampling sampling = run.choices.sampling;
    if (sampling != null && read.from instanceof Input && sampling.applies(filesOf(read))) {
      return sampling.splits(conf, index, sourceOf(read), filesOf(read));
    }
    List<TableSplit> splits =
        Splits.plan(
            conf, index, sourceOf(read), filesOf(read), run.settings.splitBytes(totalBytes));
    return exact ? Splits.exact(conf, splits) : splits;
  }
}
