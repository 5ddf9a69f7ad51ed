package dev.millrace.formats.parquet;

import dev.millrace.runtime.bytes.ByteSink;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/**
 * Reads a column chunk a page at a time, into arrays that it reuses. The library would hold the
 * whole row group in the heap, and allocate for each page.
 */
final class ChunkPages {
  private final ParquetInput file;
  private final CompressionCodecName codec;
  private final DataInputStream in;
  private final ByteSink stored = new ByteSink();
  private final ByteSink plain = new ByteSink();

  ChunkPages(ParquetInput file, ColumnChunkMetaData chunk) {
    this.file = file;
    this.codec = chunk.getCodec();
    this.in = new DataInputStream(file.bytesFrom(chunk.getStartingPos(), chunk.getTotalSize()));
  }

  PageHeader nextHeader() throws IOException {
    return Util.readPageHeader(in);
  }

  /**
   * Returns the page behind a header, as a little-endian buffer over an array from its start.
   *
   * @param isKept whether it must outlast the next page
   */
  ByteBuffer content(PageHeader header, boolean isKept) throws IOException {
    int storedSize = header.getCompressed_page_size();
    int size = header.getUncompressed_page_size();
    DataPageHeaderV2 second = header.getData_page_header_v2();
    int levels =
        second == null
            ? 0
            : second.getRepetition_levels_byte_length() + second.getDefinition_levels_byte_length();
    boolean isCompressed =
        codec != CompressionCodecName.UNCOMPRESSED
            && (second == null || second.isIs_compressed())
            && size > levels;
    if (levels < 0 || levels > Math.min(size, storedSize) || storedSize > file.getLength()) {
      throw damaged();
    }
    byte[] page = (isKept ? new ByteSink(0) : plain).reserve(Math.max(size, storedSize));
    byte[] source = isCompressed ? stored.reserve(storedSize) : page;
    in.readFully(source, 0, storedSize);
    if (header.isSetCrc() && header.getCrc() != checksum(source, storedSize)) {
      throw damaged();
    }
    if (isCompressed) {
      System.arraycopy(source, 0, page, 0, levels);
      decompress(source, levels, storedSize - levels, page, size - levels);
    }
    return ByteBuffer.wrap(page, 0, size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void decompress(byte[] source, int from, int storedSize, byte[] page, int size)
      throws IOException {
    if (codec != CompressionCodecName.SNAPPY) {
      BytesInput content =
          file.codecs
              .getDecompressor(codec)
              .decompress(BytesInput.from(source, from, storedSize), size);
      new DataInputStream(content.toInputStream()).readFully(page, from, size);
    } else if (Snappy.uncompressedLength(source, from, storedSize)
        == size) { // Native code trusts it.
      Snappy.uncompress(source, from, storedSize, page, from);
    } else {
      throw damaged();
    }
  }

  private static int checksum(byte[] bytes, int size) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, size);
    return (int) crc.getValue();
  }

  private static IOException damaged() {
    return new IOException("a page is damaged");
  }
}
