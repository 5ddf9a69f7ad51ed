package dev.millrace.formats.zstd;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import dev.millrace.runtime.io.Codec;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Zstandard, for which Hadoop itself would need its native library. */
public final class ZstdCodec implements Codec {
  @Override
  public String name() {
    return "zstd";
  }

  @Override
  public InputStream decompress(InputStream in) throws IOException {
    return new ZstdInputStream(in);
  }

  @Override
  public OutputStream compress(OutputStream out) throws IOException {
    return new ZstdOutputStream(out).setChecksum(true);
  }
}
