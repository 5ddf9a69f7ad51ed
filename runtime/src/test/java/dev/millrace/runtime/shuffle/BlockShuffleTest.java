package dev.millrace.runtime.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.sort.BlockMerger;
import dev.millrace.runtime.sort.BlockSource;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockShuffleTest {
  private static final int MAPPERS = 10_000;
  private static final int ROWS_PER_MAPPER = 60;
  private static final long MERGE_BYTES = 2000L * MAPPERS;

  @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
  private record Block(EncodedKey firstKey, byte[] records) {}

  /** Keeps account of the blocks that a reducer has read and not yet used up. */
  private static final class Reading implements BlockSource {
    final Iterator<Block> blocks;
    final int[] sizeEndingAt = new int[MAPPERS * ROWS_PER_MAPPER];
    long held;
    long mostHeld;

    Reading(List<Block> blocks) {
      this.blocks = blocks.iterator();
    }

    @Override
    public boolean next(ByteSink target) {
      if (!blocks.hasNext()) {
        return false;
      }
      byte[] records = blocks.next().records();
      target.setLength(0);
      target.write(records, 0, records.length);
      RecordView last = new RecordView();
      for (int at = 0; at < records.length; at = last.end()) {
        last.moveTo(target.bytes(), at);
      }
      sizeEndingAt[idOf(last)] = 2 * records.length + 256;
      held += 2L * records.length + 256;
      mostHeld = Math.max(mostHeld, held);
      return true;
    }
  }

  @ParameterizedTest
  @CsvSource({"1000000, 1000", "1000000, 100000", "1, 1000"})
  void tenThousandMappersStayWithinTheReducersBudget(int days, int mapperMemory) {
    List<Block> blocks = mapAll(days, mapperMemory);
    Reading reading = new Reading(blocks);
    RecordCursor merged = new BlockMerger(reading, EncodedKey.ROUTE_BYTES);

    BitSet seen = new BitSet();
    EncodedKey previous = new EncodedKey();
    EncodedKey current = new EncodedKey();
    int outOfOrder = 0;
    for (RecordView record = merged.next(); record != null; record = merged.next()) {
      current.set(record.bytes(), record.keyStart(), record.keyLength(), 0);
      outOfOrder += previous.compareTo(current) > 0 ? 1 : 0;
      previous.set(current.bytes(), 0, current.length(), 0);
      seen.flip(idOf(record));
      reading.held -= reading.sizeEndingAt[idOf(record)];
    }

    assertThat(outOfOrder).isZero();
    assertThat(seen.cardinality()).isEqualTo(MAPPERS * ROWS_PER_MAPPER);
    assertThat(blocks.size()).isLessThan(MAPPERS * ROWS_PER_MAPPER);
    assertThat(reading.mostHeld).isLessThan(MERGE_BYTES);
  }

  @Test
  void blocksShrinkToOneRowAsTheAllowanceIsSpent() {
    BlockAllowance allowance = new BlockAllowance(64 << 20, 100);

    List<Integer> sizes = Stream.generate(allowance::blockSizeForRun).limit(1000).toList();

    assertThat(sizes)
        .isSortedAccordingTo(Comparator.reverseOrder())
        .startsWith(64 << 10)
        .endsWith(0);
    assertThat(sizes.stream().mapToInt(size -> 2 * size).sum()).isLessThan((64 << 20) / 100);
  }

  /** Returns all mappers' blocks, in the order in which Hadoop would give them to one reducer. */
  private static List<Block> mapAll(int days, int mapperMemory) {
    List<Block> blocks = new ArrayList<>();
    Random random = new Random(days);
    ShuffleKey key = new Sale.ByDay();
    Sale sale = Sale.of("a shop with a long name", 0, 0, 0);
    for (int mapper = 0; mapper < MAPPERS; mapper++) {
      ShuffleWriter writer =
          new BlockWriter(
              (first, value) -> blocks.add(new Block(copy(first), value.copyBytes())),
              mapperMemory,
              new BlockAllowance(MERGE_BYTES, MAPPERS),
              1);
      for (int row = 0; row < ROWS_PER_MAPPER; row++) {
        sale.day.set(random.nextInt(days));
        sale.id.set((long) mapper * ROWS_PER_MAPPER + row);
        writer.write(key.of(sale), sale);
      }
      writer.finish();
    }
    // Hadoop promises no order among equal keys.
    Collections.shuffle(blocks, random);
    blocks.sort(Comparator.comparing(Block::firstKey));
    return blocks;
  }

  private static EncodedKey copy(EncodedKey key) {
    EncodedKey copy = new EncodedKey();
    copy.set(key.bytes(), 0, key.length(), 0);
    return copy;
  }

  private static int idOf(RecordView record) {
    ByteSource payload = new ByteSource().reset(record.bytes(), record.keyEnd());
    new StringValue().read(payload);
    LongValue id = new LongValue();
    id.read(payload);
    return (int) id.get();
  }
}
