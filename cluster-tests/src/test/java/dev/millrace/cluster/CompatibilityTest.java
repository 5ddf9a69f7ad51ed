package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompatibilityTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"3.3.6, 0", "3.3.6, 64m", "3.4.3, 0", "3.4.3, 64m"})
  void aBuiltPipelineRunsOnOlderHadoop(String version, String broadcastBytes) throws Exception {
    String hadoop =
        Installation.TARGET
            + "/hadoop-"
            + version
            + "/*:"
            + Installation.jars("slf4j-api", "commons-logging");
    Sample.hadoopJar(
            folder,
            hadoop,
            "-D",
            "millrace.broadcast.maxBytes=" + broadcastBytes,
            "--in",
            "orders=" + Sample.data("orders"),
            "--in",
            "users=" + Sample.data("users"),
            "--out",
            "top")
        .lines();
    assertThat(Files.readAllLines(folder.resolve("top/part-r-00000.csv")))
        .containsExactlyInAnyOrderElementsOf(Sample.expectedLines());
  }

  @Test
  void theCommandLineRunsOnJava25WithoutWarnings() throws Exception {
    String home = System.getenv("JAVA25_HOME");
    assumeTrue(home != null, "set JAVA25_HOME to test on Java 25");
    Map<String, String> environment =
        Map.of("JAVA_HOME", home, "XDG_CACHE_HOME", folder.toString());
    assertThat(Installation.start(folder, environment, "--version").await().lines())
        .singleElement()
        .asString()
        .contains("Java 25");
    Command.Outcome outcome =
        Installation.start(folder, environment, "run", "-q", Sample.PIPE.toString()).await();
    assertThat(outcome.lines()).containsExactlyInAnyOrderElementsOf(Sample.expectedLines());
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void theScriptWorksThroughLinksInAnyLocaleWithOtherJvmOptions() throws Exception {
    Files.createSymbolicLink(folder.resolve("first"), Installation.SCRIPT);
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("bin")).resolve("mr"), Path.of("../first"));
    // A script, so that this JVM's own locale has no say in the bytes.
    Files.writeString(
        folder.resolve("call.sh"),
        "printf '名\\n赵敏\\nx\\n' > 表.csv; bin/mr run -e 'from t | filter 名 == \"赵敏\"' --in t=表.csv; rm 表.csv");
    Map<String, String> environment =
        Map.of("LC_ALL", "C", "MILLRACE_OPTS", "-Xmx200m -XX:+UseG1GC -Dfile.encoding=ISO-8859-1");
    assertThat(new Command(folder, environment, List.of("sh", "-e", "call.sh")).await().lines())
        .containsExactly("名", "赵敏");
  }
}
