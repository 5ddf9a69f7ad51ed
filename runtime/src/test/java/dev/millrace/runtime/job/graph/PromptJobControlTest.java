package dev.millrace.runtime.job.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class PromptJobControlTest {
  private final List<String> events = new CopyOnWriteArrayList<>();
  private final PromptJobControl control =
      new PromptJobControl("test", 2, getClass().getClassLoader(), () -> events.add("end"));

  private interface Work {
    void run() throws InterruptedException;
  }

  @Test
  void runsADiamondWithItsBranchesAtOnce() throws IOException {
    CountDownLatch both = new CountDownLatch(2);
    Work meet =
        () -> {
          both.countDown();
          both.await();
        };
    Step top = add("top", () -> {}, add("first", () -> {}));
    add("bottom", () -> {}, add("side", meet, top), add("side", meet, top));
    control.run();
    assertThat(events).containsExactly("first", "top", "side", "side", "bottom", "end");
    assertThat(control.allFinished()).isTrue();
    assertThat(control.getSuccessfulJobList()).hasSize(5);
  }

  @Test
  void keepsToItsLimit() throws IOException {
    AtomicInteger most = new AtomicInteger();
    for (int job = 0; job < 6; job++) {
      add("job", () -> most.accumulateAndGet(control.getRunningJobList().size(), Math::max));
    }
    control.run();
    assertThat(most).hasValue(2);
  }

  @Test
  void aFailureStopsTheOthersAndIsTheOneReported() throws IOException {
    RuntimeException failure = new MillraceException("bad row");
    Step endless = add("endless", () -> new CountDownLatch(1).await());
    Step later =
        add(
            "later",
            () -> {},
            add(
                "failing",
                () -> {
                  throw failure;
                }));
    control.run();
    assertThat(control.failure()).containsSame(failure);
    assertThat(endless.getJobState()).isEqualTo(ControlledJob.State.FAILED);
    assertThat(later.getJobState()).isEqualTo(ControlledJob.State.DEPENDENT_FAILED);
    assertThat(events).containsExactly("end");
  }

  @Test
  void anInterruptCancels() throws IOException {
    add("endless", () -> new CountDownLatch(1).await());
    Thread.currentThread().interrupt();
    control.run();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(control.failure()).containsInstanceOf(CancellationException.class);
  }

  @Test
  void namesTheJobsOfACycle() throws IOException {
    Step hen = add("hen", () -> {});
    hen.addDependingJob(add("egg", () -> {}, hen));
    control.run();
    assertThat(control.failure().orElseThrow()).hasMessageContaining("hen, egg");
  }

  private Step add(String name, Work work, Step... after) throws IOException {
    Step step =
        new Step(name) {
          @Override
          protected void execute() throws InterruptedException {
            work.run();
            events.add(name);
          }
        };
    List.of(after).forEach(step::addDependingJob);
    control.addJob(step);
    return step;
  }
}
