package dev.millrace.runtime.job.local;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files under the scheme {@code faulty}, whose changes can be made to fail. */
public final class FaultyFileSystem extends NioRawFileSystem {
  private static int changes;
  private static int firstFailure;
  private static int lastFailure;

  /** Returns settings that know this scheme, and switches the faults off. */
  public static Configuration configuration() {
    heal();
    Configuration conf = new Configuration(false);
    conf.set("fs.faulty.impl", FaultyFileSystem.class.getName());
    NioLocalFileSystem.install(conf);
    return conf;
  }

  /** Makes the changes with these numbers fail, counting from now and from one. */
  public static void failChanges(int first, int last) {
    changes = 0;
    firstFailure = first;
    lastFailure = last;
  }

  /** Switches the faults off, and returns whether any happened. */
  public static boolean heal() {
    boolean happened = changes >= firstFailure;
    failChanges(Integer.MAX_VALUE, Integer.MAX_VALUE);
    return happened;
  }

  private static void change() throws IOException {
    if (++changes >= firstFailure && changes <= lastFailure) {
      throw new IOException("injected fault");
    }
  }

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    change();
    return super.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    change();
    return super.delete(path, recursive);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path path, boolean append, FsPermission permission) throws IOException {
    change();
    return super.createOutputStreamWithMode(path, append, permission);
  }
}
