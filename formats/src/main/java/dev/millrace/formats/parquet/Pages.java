package dev.millrace.formats.parquet;

import dev.millrace.runtime.bytes.ByteSink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.xerial.snappy.Snappy;

/** Decompresses pages: Snappy, the usual codec, from array to array rather than through streams. */
final class Pages implements CompressionCodecFactory {
  private final CodecFactory library;

  Pages(Configuration conf) {
    library = new CodecFactory(conf, 0);
  }

  /** Returns bytes as a little-endian buffer whose positions are those of its array. */
  @SuppressWarnings({
    "deprecation",
    "ByteBufferBackingArray"
  }) // The successor needs an allocator only for direct buffers.
  static ByteBuffer onHeap(BytesInput bytes) throws IOException {
    ByteBuffer given = bytes.toByteBuffer();
    ByteBuffer buffer =
        given.hasArray()
            ? ByteBuffer.wrap(
                given.array(), given.arrayOffset() + given.position(), given.remaining())
            : ByteBuffer.allocate(given.remaining()).put(given).flip();
    return buffer.order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
    return codec == CompressionCodecName.SNAPPY
        ? new SnappyPages()
        : library.getDecompressor(codec);
  }

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName codec) {
    return library.getCompressor(codec);
  }

  /**
   * A sample reads on from its pages after their file is closed, so no other may get our codecs.
   */
  @Override
  public void release() {}

  private final class SnappyPages implements BytesInputDecompressor {
    @Override
    @SuppressWarnings("ByteBufferBackingArray")
    public BytesInput decompress(BytesInput compressed, int size) throws IOException {
      ByteBuffer input = onHeap(compressed);
      byte[] page = new byte[size + ByteSink.SLACK];
      if (size > 0) {
        // The native code trusts the length that the data states.
        if (Snappy.uncompressedLength(input.array(), input.position(), input.remaining()) != size) {
          throw new IOException("a page is damaged");
        }
        Snappy.uncompress(input.array(), input.position(), input.remaining(), page, 0);
      }
      return BytesInput.from(page, 0, size);
    }

    @Override
    public void decompress(ByteBuffer input, int inputSize, ByteBuffer output, int size)
        throws IOException {
      library
          .getDecompressor(CompressionCodecName.SNAPPY)
          .decompress(input, inputSize, output, size);
    }

    @Override
    public void release() {}
  }
}
