package dev.millrace.formats.parquet;

import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.jspecify.annotations.Nullable;

/** One row group's values of a column that is not nested, decoded a batch at a time. */
final class FlatColumn extends BatchColumn {
  private final ColumnDescriptor column;
  private final Leaf leaf;
  private final ChunkPages pages;
  private final PageValues values;

  private final Runs levels = new Runs();
  private final long[] cells = new long[BATCH_ROWS];
  private final long[] isPresent = new long[BATCH_ROWS];
  private @Nullable ValuesReader oldLevels;
  private byte[] bytes = new byte[0];
  private boolean hasNulls;
  private boolean isDictionaryText;
  private boolean isCheckedText;
  private int leftInPage;

  FlatColumn(ColumnDescriptor column, Leaf leaf, ChunkPages pages, Value value) {
    super(column.getPath()[0], leaf.type, value);
    this.column = column;
    this.leaf = leaf;
    this.pages = pages;
    this.values = new PageValues(column);
  }

  @Override
  int available() throws IOException {
    while (leftInPage <= 0) {
      PageHeader header = pages.nextHeader();
      if (header.isSetData_page_header()) {
        start(header, header.getData_page_header());
      } else if (header.isSetData_page_header_v2()) {
        start(header, header.getData_page_header_v2());
      } else if (header.isSetDictionary_page_header()) {
        values.setDictionary(
            pages.content(header, true), header.getDictionary_page_header().getNum_values());
        isDictionaryText = leaf.meaning == Leaf.Meaning.TEXT && values.isDictionaryText();
      } else {
        pages.content(header, false);
      }
    }
    return leftInPage;
  }

  @SuppressWarnings("ByteBufferBackingArray") // A page's buffer has its array's own positions.
  private void start(PageHeader header, DataPageHeader page) throws IOException {
    Encoding encoding = Encoding.valueOf(page.getEncoding().name());
    Encoding ofLevels = Encoding.valueOf(page.getDefinition_level_encoding().name());
    // Old writers let a string share its start with the last one of the page before.
    ByteBuffer content = pages.content(header, encoding == Encoding.DELTA_BYTE_ARRAY);
    leftInPage = page.getNum_values();
    oldLevels = null;
    if (isOptional() && ofLevels == Encoding.RLE) {
      int length = content.getInt();
      levels.reset(content.array(), content.position(), 1);
      content.position(content.position() + length);
    } else if (isOptional()) {
      ByteBufferInputStream in = ByteBufferInputStream.wrap(content.slice());
      oldLevels = ofLevels.getValuesReader(column, ValuesType.DEFINITION_LEVEL);
      oldLevels.initFromPage(leftInPage, in);
      content.position(content.position() + (int) in.position());
    }
    values.start(encoding, content, leftInPage);
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private void start(PageHeader header, DataPageHeaderV2 page) throws IOException {
    Encoding encoding = Encoding.valueOf(page.getEncoding().name());
    ByteBuffer content = pages.content(header, encoding == Encoding.DELTA_BYTE_ARRAY);
    leftInPage = page.getNum_values();
    oldLevels = null;
    levels.reset(content.array(), page.getRepetition_levels_byte_length(), 1);
    content.position(
        page.getRepetition_levels_byte_length() + page.getDefinition_levels_byte_length());
    values.start(encoding, content, leftInPage);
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
