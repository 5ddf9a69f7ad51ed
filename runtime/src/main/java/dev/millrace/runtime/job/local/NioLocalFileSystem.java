package dev.millrace.runtime.job.local;

import java.io.IOException;
import java.nio.file.FileSystems;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** The local file system without {@code .crc} files and without child processes. */
public final class NioLocalFileSystem extends LocalFileSystem {
  /** Called by Hadoop. */
  public NioLocalFileSystem() {
    super(new NioRawFileSystem());
    setVerifyChecksum(false);
    setWriteChecksum(false);
  }

  /** Makes {@code file:} paths use this class, where files have POSIX permissions. */
  public static void install(Configuration conf) {
    if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      conf.set("fs.file.impl", NioLocalFileSystem.class.getName());
      // The JVM's cache may hold the stock class, and must not hand ours to other code.
      conf.setBoolean("fs.file.impl.disable.cache", true);
    }
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return getRawFileSystem().open(path, bufferSize);
  }

  /** The stock method fails on a name with a colon. */
  @Override
  public Path getChecksumFile(Path file) {
    return new Path(file.getParent(), new Path(null, null, "." + file.getName() + ".crc"));
  }
}
