package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.memory.SpillFile;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** Sorted runs in one file, each a series of blocks that begin with their lengths. */
final class SpilledRuns {
  private final SpillFile file;
  private final int blockSize;
  private final List<Long> runEnds = new ArrayList<>();

  SpilledRuns(SpillFile file, int blockSize) {
    this.file = file;
    this.blockSize = blockSize;
  }

  int count() {
    return runEnds.size();
  }

  void add(RecordCursor records) {
    ByteSink block = new ByteSink(blockSize);
    RecordView record = records.next();
    while (record != null) {
      block.setLength(Long.BYTES);
      do {
        record.appendTo(block);
        record = records.next();
      } while (record != null && block.length() + record.size() <= blockSize);
      Words.putLittle(block.bytes(), 0, block.length() - Long.BYTES);
      file.append(block.bytes(), 0, block.length());
    }
    runEnds.add(file.length());
  }

  RecordCursor merged() {
    PriorityQueue<Run> runs =
        new PriorityQueue<>((left, right) -> left.first.compareKey(right.first, 0));
    long start = 0;
    for (long end : runEnds) {
      new Run(start, end).readInto(runs);
      start = end;
    }
    return new BlockMerger(block -> takeNext(runs, block), 0);
  }

  private static boolean takeNext(PriorityQueue<Run> runs, ByteSink block) {
    Run run = runs.poll();
    if (run == null) {
      return false;
    }
    block.setLength(0);
    block.write(run.block.bytes(), 0, run.block.length());
    run.readInto(runs);
    return true;
  }

  void close() {
    file.close();
  }

  private final class Run {
    final ByteSink block = new ByteSink(blockSize);
    final RecordView first = new RecordView();
    private final long end;
    private long position;

    Run(long position, long end) {
      this.position = position;
      this.end = end;
    }

    /** Reads the next block, if there is one, and queues up with it. */
    void readInto(PriorityQueue<Run> runs) {
      if (position < end) {
        file.read(position, Long.BYTES, block);
        int size = (int) Words.little(block.bytes(), 0);
        file.read(position + Long.BYTES, size, block);
        position += Long.BYTES + size;
        first.moveTo(block.bytes(), 0);
        runs.add(this);
      }
    }
  }
}
