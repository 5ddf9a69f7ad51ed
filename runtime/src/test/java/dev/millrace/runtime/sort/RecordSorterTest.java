package dev.millrace.runtime.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.memory.TaskMemory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordSorterTest {
  @TempDir Path spills;

  @ParameterizedTest
  @CsvSource({
    "0, 8, 100000000", "1, 8, 100000000", "5, 2, 100000000", "20000, 1, 100000000",
    "20000, 12, 100000000", "3000, 400, 100000000", "20000, 12, 1", "3000, 400, 50000"
  })
  void sortsKeysThatShareLongPrefixes(int count, int longest, long budget) throws IOException {
    Random random = new Random(count + longest);
    List<String> keys = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      StringBuilder key = new StringBuilder("a".repeat(random.nextInt(longest + 1)));
      for (int extra = random.nextInt(4); extra > 0; extra--) {
        key.append("ab\u00ff".charAt(random.nextInt(3)));
      }
      keys.add(key + "\0");
    }
    try (TaskMemory memory = memory(budget)) {
      RecordSorter sorter = new RecordSorter(memory.newShare());
      for (int index = 0; index < count; index++) {
        add(sorter, keys.get(index), index);
      }

      assertThat(read(sorter, keys)).isEqualTo(keys.stream().sorted().toList());
      keys.add("A\0");
      add(sorter, "A\0", count);
      assertThat(read(sorter, keys)).isEqualTo(keys.stream().sorted().toList());
      sorter.clear();
      assertThat(sorter.sorted().next()).isNull();
    }
    assertThat(spills).isEmptyDirectory();
  }

  @Test
  void namesTheFolderThatCannotTakeSpills() {
    spills = spills.resolve("missing");
    RecordSorter sorter = new RecordSorter(memory(1).newShare());

    assertThatThrownBy(() -> IntStream.range(0, 1000).forEach(index -> add(sorter, "key\0", index)))
        .isInstanceOf(MillraceException.class)
        .hasMessageContainingAll("cannot spill rows to " + spills, TaskMemory.SPILL_FOLDER);
  }

  private TaskMemory memory(long budget) {
    Configuration conf = new Configuration(false);
    conf.setLong(TaskMemory.TASK_BYTES, budget);
    conf.set(TaskMemory.SPILL_FOLDER, spills.toString());
    TaskMemory memory = new TaskMemory();
    memory.configure(conf, () -> {});
    return memory;
  }

  private static void add(RecordSorter sorter, String key, int index) {
    byte[] bytes =
        Arrays.copyOf(key.getBytes(StandardCharsets.ISO_8859_1), key.length() + ByteSink.SLACK);
    sorter.begin(bytes, key.length()).writeCount(index);
    sorter.finish();
  }

  /** Returns the keys in order, checking that each payload still belongs to its key. */
  private static List<String> read(RecordSorter sorter, List<String> keysByPayload) {
    List<String> keys = new ArrayList<>();
    BitSet seen = new BitSet();
    RecordCursor sorted = sorter.sorted();
    for (RecordView record = sorted.next(); record != null; record = sorted.next()) {
      int index = new ByteSource().reset(record.bytes(), record.keyEnd()).readCount();
      keys.add(
          new String(
              record.bytes(), record.keyStart(), record.keyLength(), StandardCharsets.ISO_8859_1));
      seen.set(index, keys.get(keys.size() - 1).equals(keysByPayload.get(index)));
    }
    assertThat(seen.cardinality()).isEqualTo(keysByPayload.size());
    return keys;
  }
}
