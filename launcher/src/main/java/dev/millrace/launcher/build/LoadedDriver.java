package dev.millrace.launcher.build;

import dev.millrace.runtime.job.PipelineDriver;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A driver that is ready to run.
 *
 * @param libraries what its tasks need besides its own jar and the runtime
 * @param warnings what compiling it had to say
 * @param classes to close when it has run
 */
public record LoadedDriver(
    PipelineDriver driver, List<Path> libraries, List<String> warnings, Closeable classes)
    implements Closeable {
  /** Returns a new instance of a generated driver. */
  public static PipelineDriver instantiate(String className, ClassLoader loader)
      throws ReflectiveOperationException {
    return loader
        .loadClass(className)
        .asSubclass(PipelineDriver.class)
        .getConstructor()
        .newInstance();
  }

  @Override
  public void close() throws IOException {
    classes.close();
  }
}
