package dev.millrace.runtime.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** Opens files on any Hadoop file system. */
public final class FileAccess {
  private FileAccess() {}

  /**
   * Returns the file system of a path. The local one comes without its checksum files, which fail
   * on names with a colon and on files that someone has edited.
   */
  public static FileSystem fileSystem(Configuration conf, Path path) throws IOException {
    FileSystem system = path.getFileSystem(conf);
    return system instanceof LocalFileSystem ? ((LocalFileSystem) system).getRaw() : system;
  }

  /** Whether a qualified path is on this machine's own file system. */
  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** Returns the file that a local path names. */
  public static File localFile(Path path) {
    return new File(path.toUri().getPath());
  }

  /** Opens a file, unbuffered, at an offset. */
  public static InputStream open(Configuration conf, Path path, long offset) throws IOException {
    if (isLocal(path)) { // Hadoop's wrappers cost more than reading a small file does.
      FileInputStream in = new FileInputStream(localFile(path));
      if (offset > 0) {
        in.getChannel().position(offset);
      }
      return in;
    }
    FSDataInputStream in = fileSystem(conf, path).open(path);
    in.seek(offset);
    return in;
  }

  /** Reads {@code count} bytes at an offset, or as many as there are. */
  public static byte[] read(Configuration conf, Path path, long offset, int count)
      throws IOException {
    try (InputStream in = open(conf, path, offset)) {
      return in.readNBytes(count);
    }
  }

  /** Creates a file that must not exist yet, and the folders above it. */
  public static OutputStream create(Configuration conf, Path path) throws IOException {
    return fileSystem(conf, path).create(path, false);
  }

  /** Returns a path as a message shows it. */
  public static String display(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }
}
