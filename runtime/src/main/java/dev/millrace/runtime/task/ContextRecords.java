package dev.millrace.runtime.task;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.jspecify.annotations.Nullable;

/** The rows of an ordinary reducer context, from its current key on, encoded as records. */
final class ContextRecords implements RecordCursor {
  private final ReduceContext<ShuffleKey, Row, ?, ?> context;
  private final ShuffleKey key;
  private final ByteSink bytes = new ByteSink();
  private final RecordView record = new RecordView();
  private Iterator<Row> rows;
  private boolean hasEnded;

  ContextRecords(ReduceContext<ShuffleKey, Row, ?, ?> context)
      throws IOException, InterruptedException {
    this.context = context;
    key = ShuffleKey.create(context.getCurrentKey().getClass());
    rows = context.getValues().iterator();
  }

  @Override
  public @Nullable RecordView next() {
    while (!hasEnded && !rows.hasNext()) {
      HadoopCall.unchecked(this::nextKey);
    }
    if (hasEnded) {
      return null;
    }
    bytes.setLength(0);
    Row value = rows.next();
    Row row = value instanceof TaggedRow ? ((TaggedRow) value).unwrap(key) : value;
    RecordView.begin(bytes, key.of(row).bytes(), 0, key.length());
    key.layout().writePayload(row, bytes);
    RecordView.finish(bytes, 0, key.length());
    record.moveTo(bytes.bytes(), 0);
    return record;
  }

  private void nextKey() throws IOException, InterruptedException {
    hasEnded = !context.nextKey();
    if (!hasEnded) {
      rows = context.getValues().iterator();
    }
  }
}
