package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.task.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowBufferTest {
  private final Task task = new Task();
  private final RowBuffer<Sale> buffer = new RowBuffer<>(task, Sale.class);

  @ParameterizedTest
  @ValueSource(longs = {Tasks.TINY, Tasks.AMPLE})
  void givesItsRowsAgainAndAgainGroupAfterGroup(long budget) {
    Tasks.start(task, budget);
    for (int size : new int[] {5000, 0, 1, 17, 17, 3000}) {
      List<Sale> sales = Sale.random(size, 9, 0);
      Collections.shuffle(sales);
      buffer.clear();
      Sale reused = new Sale();
      for (Sale sale : sales) {
        reused.copy(sale);
        buffer.add(reused);
      }

      assertThat(buffer.isEmpty()).isEqualTo(size == 0);
      assertThat(Tasks.copies(buffer)).isEqualTo(sales);
      assertThat(Tasks.copies(buffer.unmatched())).isEqualTo(sales);
      buffer.where(sale -> sale.id.get() % 3 != 1).forEach(sale -> buffer.markMatched());
      assertThat(Tasks.copies(buffer.unmatched()))
          .isEqualTo(sales.stream().filter(sale -> sale.id.get() % 3 == 1).toList());
    }
  }

  @Test
  void padsOnlyWhenNothingMatchesAndMarksNothingThen() {
    Sale only = Sale.of("a", 1, 1, 1);
    buffer.add(only);

    assertThat(Tasks.copies(buffer.orNullRow())).containsExactly(only);
    assertThat(buffer.anyMatch(sale -> sale.id.get() == 1)).isTrue();
    assertThat(buffer.anyMatch(sale -> sale.id.get() == 2)).isFalse();
    List<Sale> padded = new ArrayList<>();
    for (Sale sale : buffer.where(sale -> false).orNullRow()) {
      buffer.markMatched();
      padded.add(sale);
    }
    assertThat(padded).containsExactly(new Sale());
    assertThat(Tasks.copies(buffer.unmatched())).containsExactly(only);
  }
}
