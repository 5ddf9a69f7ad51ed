package dev.millrace.formats.parquet;

import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;

/** One row group's values of a column that is not nested, decoded a batch at a time. */
final class FlatColumn extends BatchColumn {
  private final ColumnDescriptor column;
  private final Leaf leaf;
  private final PageReader pages;
  private final PageValues values;
  private final boolean isDictionaryText;
  private final Runs levels = new Runs();
  private final long[] cells = new long[BATCH_ROWS];
  private final long[] isPresent = new long[BATCH_ROWS];
  private @Nullable ValuesReader oldLevels;
  private byte[] bytes = new byte[0];
  private boolean hasNulls;
  private boolean isCheckedText;
  private int leftInPage;

  FlatColumn(ColumnDescriptor column, Leaf leaf, PageReadStore rowGroup, Value value)
      throws IOException {
    super(column.getPath()[0], leaf.type, value);
    this.column = column;
    this.leaf = leaf;
    this.pages = rowGroup.getPageReader(column);
    this.values = new PageValues(column, pages.readDictionaryPage());
    this.isDictionaryText = leaf.meaning == Leaf.Meaning.TEXT && values.isDictionaryText();
  }

  @Override
  int available() throws IOException {
    while (leftInPage == 0) {
      DataPage page = pages.readPage();
      if (page == null) {
        throw new IOException("column " + name + " has fewer values than its row group has rows");
      }
      leftInPage = page.getValueCount();
      if (page instanceof DataPageV1) {
        start((DataPageV1) page);
      } else {
        start((DataPageV2) page);
      }
    }
    return leftInPage;
  }

  @SuppressWarnings("ByteBufferBackingArray") // Pages.onHeap keeps the array's own positions.
  private void start(DataPageV1 page) throws IOException {
    ByteBuffer content = Pages.onHeap(page.getBytes());
    oldLevels = null;
    if (isOptional() && page.getDlEncoding() == Encoding.RLE) {
      int length = content.getInt();
      levels.reset(content.array(), content.position(), 1);
      content.position(content.position() + length);
    } else if (isOptional()) {
      ByteBufferInputStream in = ByteBufferInputStream.wrap(content.slice());
      oldLevels = page.getDlEncoding().getValuesReader(column, ValuesType.DEFINITION_LEVEL);
      oldLevels.initFromPage(leftInPage, in);
      content.position(content.position() + (int) in.position());
    }
    values.start(page.getValueEncoding(), content, leftInPage);
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private void start(DataPageV2 page) throws IOException {
    ByteBuffer content = Pages.onHeap(page.getDefinitionLevels());
    oldLevels = null;
    levels.reset(content.array(), content.position(), 1);
    values.start(page.getDataEncoding(), Pages.onHeap(page.getData()), leftInPage);
  }

  private boolean isOptional() {
    return column.getMaxDefinitionLevel() > 0;
  }

  @Override
  void fill(int rows) {
    leftInPage -= rows;
    int present =
        isOptional() && (oldLevels != null || !levels.skipIfAll(1, rows)) ? readLevels(rows) : rows;
    bytes = values.read(cells, present);
    hasNulls = present < rows;
    isCheckedText = isDictionaryText && values.usesDictionary();
    for (int row = rows - 1; present > 0 && row >= present; row--) {
      cells[row] = cells[present - 1];
      present -= (int) isPresent[row];
    }
  }

  private int readLevels(int rows) {
    if (oldLevels == null) {
      levels.read(isPresent, rows);
    }
    int present = 0;
    for (int row = 0; row < rows; row++) {
      if (oldLevels != null) {
        isPresent[row] = oldLevels.readInteger();
      }
      present += (int) isPresent[row];
    }
    return present;
  }

  @Override
  boolean read(int row) {
    if (hasNulls && isPresent[row] == 0) {
      value.setNull();
      return true;
    }
    long cell = cells[row];
    if (isCheckedText) {
      ((StringValue) value).set(bytes, Leaf.offset(cell), (int) cell);
      return true;
    }
    return leaf.set(cell, bytes, value);
  }
}
