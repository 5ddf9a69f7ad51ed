package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sample {@code top_orders.pipe}: as the archive ships it, and built into a jar. */
final class Sample {
  static final Path PIPE = Installation.HOME.resolve("samples/src/main/pipe/top_orders.pipe");

  private Sample() {}

  static Path data(String table) {
    return PIPE.resolveSibling("data/" + table + ".csv");
  }

  static List<String> expectedLines() throws IOException, InterruptedException {
    List<String> lines = Installation.millrace(Installation.HOME, "run", PIPE.toString()).lines();
    assertThat(lines).hasSizeGreaterThan(3);
    return lines;
  }

  /** Does what {@code HADOOP_CLASSPATH=millrace-runtime.jar hadoop jar ...} does. */
  static Command.Outcome hadoopJar(Path folder, String hadoopClassPath, String... args)
      throws IOException, InterruptedException {
    String classPath = hadoopClassPath + ":" + Installation.jars("millrace-runtime");
    Path jar =
        Installation.TARGET.resolve(
            "../../samples/target/millrace-samples-" + Installation.VERSION + ".jar");
    Stream<String> start =
        Stream.of(
            Installation.JAVA,
            "-cp",
            classPath,
            "org.apache.hadoop.util.RunJar",
            jar.toString(),
            "dev.millrace.samples.TopOrders");
    return new Command(folder, Map.of(), Stream.concat(start, Stream.of(args)).toList()).await();
  }
}
