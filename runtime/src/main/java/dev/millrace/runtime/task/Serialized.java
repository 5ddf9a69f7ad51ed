package dev.millrace.runtime.task;

import dev.millrace.runtime.io.FileAccess;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Passes objects between a driver and its tasks, through files in the job's private folder. */
final class Serialized {
  private static final int BUFFER = 64 << 10;
  private static final String ALLOWED = "dev.millrace.runtime.**;java.lang.*;java.util.*;!*";

  private Serialized() {}

  static void write(Configuration conf, Path file, Serializable object) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(FileAccess.create(conf, file), BUFFER))) {
      out.writeObject(object);
    }
  }

  static Object read(InputStream source) throws IOException {
    try (source;
        ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(source, BUFFER))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED));
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException("the driver and its tasks run different versions of Millrace", e);
    }
  }
}
