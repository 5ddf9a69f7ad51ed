package dev.millrace.planner.cut;

import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes one job of independent jobs that read the same dataset, so that it is scanned once. */
final class JobMerger {
  /** Bounds the size of a generated task. */
  private static final int MOST_BRANCHES = 32;

  private final List<JobDraft> jobs;

  private JobMerger(List<JobDraft> drafts) {
    jobs = new ArrayList<>(drafts);
  }

  /** Returns the merged jobs, each after those that it reads from. */
  static List<JobDraft> merge(List<JobDraft> drafts) {
    JobMerger merger = new JobMerger(drafts);
    for (int first = 0; first < merger.jobs.size(); first++) {
      for (int second = first + 1; second < merger.jobs.size(); ) {
        if (merger.tryToMerge(merger.jobs.get(first), merger.jobs.get(second))) {
          merger.jobs.remove(second);
        } else {
          second++;
        }
      }
    }
    Set<JobDraft> ordered = new LinkedHashSet<>();
    merger.jobs.forEach(job -> merger.addAfterItsInputs(job, ordered));
    return List.copyOf(ordered);
  }

  private boolean tryToMerge(JobDraft first, JobDraft second) {
    if (Collections.disjoint(first.scanned(), second.scanned())
        || first.readings.size() + second.readings.size() > MOST_BRANCHES
        || dependsOn(first, second)
        || dependsOn(second, first)) {
      return false;
    }
    if (first.routing == null || second.routing == null) {
      first.absorb(second, first.routing == null ? second.routing : first.routing);
      return true;
    }
    Optional<Routing> forBoth = forBoth(first.routing, second.routing);
    forBoth.ifPresent(routing -> first.absorb(second, routing));
    return forBoth.isPresent();
  }

  private static Optional<Routing> forBoth(Routing first, Routing second) {
    if (first instanceof Routing.Salted one && second instanceof Routing.Salted other) {
      Routing.Spread a = one.ways().get(0);
      Routing.Spread b = other.ways().get(0);
      if (a.onlyIfMatched() || b.onlyIfMatched() || one.demanded() != other.demanded()) {
        return Optional.empty();
      }
      Routing.Spread both =
          new Routing.Spread(concat(a.spread(), b.spread()), concat(a.copied(), b.copied()), false);
      return Optional.of(new Routing.Salted(List.of(both), one.demanded()));
    }
    return Optional.of(first)
        .filter(
            routing ->
                routing.equals(second)
                    && (routing instanceof Routing.Hash || routing instanceof Routing.Single));
  }

  private static List<RowLayout> concat(List<RowLayout> first, List<RowLayout> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private boolean dependsOn(JobDraft job, JobDraft other) {
    Set<JobDraft> needed = new HashSet<>();
    addAfterItsInputs(job, needed);
    return needed.contains(other);
  }

  private void addAfterItsInputs(JobDraft job, Set<JobDraft> found) {
    if (!found.contains(job)) {
      jobs.stream().filter(job::readsFrom).forEach(input -> addAfterItsInputs(input, found));
      found.add(job);
    }
  }
}
