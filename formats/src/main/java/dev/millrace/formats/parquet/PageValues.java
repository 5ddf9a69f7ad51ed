package dev.millrace.formats.parquet;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Utf8;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the values of a column chunk's pages into {@link Leaf}'s cells. The plain and dictionary
 * encodings are read in place and in bulk; the library decodes the others.
 */
final class PageValues {
  private final ColumnDescriptor column;
  private final PrimitiveTypeName physical;
  private final Runs ids = new Runs();
  private final ByteSink decoded = new ByteSink();
  private long[] dictionary = new long[0];
  private byte[] dictionaryBytes = new byte[0];
  private ByteBuffer page = ByteBuffer.allocate(0);
  private boolean usesDictionary;
  private @Nullable ValuesReader library;

  PageValues(ColumnDescriptor column) {
    this.column = column;
    this.physical = column.getPrimitiveType().getPrimitiveTypeName();
  }

  @SuppressWarnings("ByteBufferBackingArray") // A page's buffer has its array's own positions.
  void setDictionary(ByteBuffer words, int count) throws IOException {
    if (count > words.remaining()) {
      throw new IOException("a dictionary is damaged");
    }
    page = words;
    dictionary = new long[count];
    dictionaryBytes = words.array();
    readPlain(dictionary, count);
  }

  /** Whether the dictionary of a column of bytes holds only valid UTF-8. */
  boolean isDictionaryText() {
    for (long cell : dictionary) {
      if (!Utf8.isValid(dictionaryBytes, Leaf.offset(cell), Leaf.offset(cell) + (int) cell)) {
        return false;
      }
    }
    return true;
  }

  boolean usesDictionary() {
    return usesDictionary;
  }

  /** Starts on a page's values, given as a buffer over a whole array. */
  void start(Encoding encoding, ByteBuffer values, int count) throws IOException {
    ValuesReader previous = library;
    page = values;
    library = null;
    usesDictionary = encoding.usesDictionary();
    if (usesDictionary) {
      ids.reset(
          page.array(), page.position() + 1, page.hasRemaining() ? page.get(page.position()) : 0);
    } else if (encoding != Encoding.PLAIN || physical == PrimitiveTypeName.BOOLEAN) {
      library = encoding.getValuesReader(column, ValuesType.VALUES);
      library.initFromPage(count, ByteBufferInputStream.wrap(page.slice()));
      if (library instanceof RequiresPreviousReader && previous instanceof RequiresPreviousReader) {
        ((RequiresPreviousReader) library)
            .setPreviousReader(previous); // Old writers ran on across pages.
      }
    }
  }

  /** Decodes the next values, and returns the array that their cells point into. */
  byte[] read(long[] cells, int count) {
    if (usesDictionary) {
      ids.read(cells, count);
      lookUp(cells, count);
      return dictionaryBytes;
    }
    if (library == null) {
      readPlain(cells, count);
      return page.array();
    }
    decoded.setLength(0);
    for (int index = 0; index < count; index++) {
      cells[index] = readOne(library);
    }
    return decoded.bytes();
  }

  private void lookUp(long[] cells, int count) {
    long[] words = dictionary;
    for (int index = 0; index < count; index++) {
      cells[index] = words[(int) cells[index]];
    }
  }

  private void readPlain(long[] cells, int count) {
    switch (physical) {
      case INT64:
      case DOUBLE:
        page.asLongBuffer().get(cells, 0, count);
        page.position(page.position() + count * Long.BYTES);
        break;
      case INT32:
      case FLOAT:
        for (int index = 0; index < count; index++) {
          cells[index] = page.getInt();
        }
        break;
      default:
        locate(
            cells,
            count,
            physical == PrimitiveTypeName.INT96
                ? 12
                : physical == PrimitiveTypeName.BINARY
                    ? -1
                    : column.getPrimitiveType().getTypeLength());
    }
  }

  /** Finds runs of bytes that have a fixed length or, if that is negative, each their own. */
  private void locate(long[] cells, int count, int fixedLength) {
    int at = page.position();
    for (int index = 0; index < count; index++) {
      int length = fixedLength;
      if (length < 0) {
        length = page.getInt(at) & Integer.MAX_VALUE;
        at += Integer.BYTES;
      }
      cells[index] = Leaf.cell(at, length);
      at += length;
    }
    page.position(at);
  }

  private long readOne(ValuesReader reader) {
    switch (physical) {
      case BOOLEAN:
        return reader.readBoolean() ? 1 : 0;
      case INT32:
        return reader.readInteger();
      case INT64:
        return reader.readLong();
      case FLOAT:
        return Float.floatToRawIntBits(reader.readFloat());
      case DOUBLE:
        return Double.doubleToRawLongBits(reader.readDouble());
      default:
        byte[] bytes = reader.readBytes().getBytesUnsafe();
        decoded.write(bytes, 0, bytes.length);
        return Leaf.cell(decoded.length() - bytes.length, bytes.length);
    }
  }
}
