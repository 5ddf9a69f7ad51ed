package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pipelines give the same rows on HDFS and YARN as embedded. Each job takes several seconds. */
class YarnTest {
  private static final int ORDERS = 20_000;
  private static final String TWO_REDUCERS = "-Dmapreduce.job.reduces=2";
  private static final String TWO_SPLITS = "-Dmapreduce.input.fileinputformat.split.maxsize=400000";
  private static final String FEW_ROWS_ARE_HOT = "-Dmillrace.skew.minRows=100";

  @TempDir static Path folder;
  private static MiniCluster cluster;

  @BeforeAll
  static void startCluster() throws IOException {
    Shop.write(folder.resolve("shop"), ORDERS);
    Shop.write(folder.resolve("damaged"), ORDERS);
    Files.writeString(
        folder.resolve("damaged/orders.csv"),
        "1,u7,2,lots,first\n2,u7,second\n",
        StandardOpenOption.APPEND);
    cluster = new MiniCluster();
    // The same paths on both file systems, so that one command line serves both.
    cluster.files().copyFromLocalFile(new org.apache.hadoop.fs.Path(folder.toUri()), onHdfs(""));
  }

  @AfterAll
  static void stopCluster() {
    if (cluster != null) {
      cluster.stop();
    }
  }

  @AfterEach
  void nothingIsLeftBehind() throws IOException {
    assertThat(cluster.files().globStatus(new org.apache.hadoop.fs.Path(".millrace-*/*")))
        .isEmpty();
    assertThat(cluster.files().globStatus(onHdfs(".*.millrace"))).isEmpty();
  }

  @Test
  void aChainOfTwoJobs() throws Exception {
    JsonNode metrics =
        sameRows(
            "join orders products on pid using shuffle | filter category == \"c1\" | topN 3 per uid by amount, oid asc");
    assertThat(metrics.get("jobs")).hasSize(2);
    assertThat(metrics.at("/inputs/0/rows").asInt()).isEqualTo(ORDERS);
  }

  @Test
  void aBroadcastJoinWithAJavaFunctionInAnotherQueue() throws Exception {
    JsonNode metrics =
        sameRows(
            "function shout(string): string = dev.millrace.cluster.Functions.shout join orders users on uid | select oid, loud = shout(region), note",
            TWO_SPLITS,
            "-Dmapreduce.job.queuename=reports");
    assertThat(metrics.at("/joins/0/strategy").asText()).isEqualTo("broadcast");
    assertThat(cluster.latestApplication().getQueue()).endsWith("reports");
  }

  @Test
  void aWindowOverAHotPartition() throws Exception {
    JsonNode metrics =
        sameRows(
            "from orders | window place = rank(), running = sum(amount) per uid by pid | drop note",
            "-Dmapreduce.job.reduces=3",
            FEW_ROWS_ARE_HOT);
    assertThat(metrics.at("/jobs/0/reducerRows")).hasSize(3);
  }

  @Test
  void aTotalSort() throws Exception {
    String[] args =
        arguments(
            "from orders | sort by amount desc, oid | select oid, amount", "shop", TWO_REDUCERS);
    assertThat(onCluster(args).await().lines())
        .hasSize(ORDERS + 1)
        .isEqualTo(Installation.millrace(folder, args).lines());
  }

  @Test
  void parquetAndTheOtherFormats() throws Exception {
    List<String> formats = List.of("parquet", "orc", "avro", "jsonl(compression: \"zstd\")");
    StringBuilder write = new StringBuilder();
    StringBuilder read = new StringBuilder();
    for (int index = 0; index < formats.size(); index++) {
      String place = " at \"" + folder.resolve("copy" + index) + "\" ";
      write.append("from orders | write t" + index + place + formats.get(index) + "\n");
      read.append(
          "table t" + index + "(oid: long, amount: decimal(10,2), note: string)" + place + "\n");
    }
    String[] writing = arguments(write.toString(), "shop");
    Installation.millrace(folder, writing).lines();
    onCluster(writing).await().lines();
    sameRows(read + "from t0 | union t1 | union t2 | union t3");
  }

  @Test
  void failedAttemptsNeitherLoseNorRepeatRows() throws Exception {
    String pipeline =
        """
        function flaky(long): long = dev.millrace.cluster.Functions.flaky
        from orders | filter flaky(oid) >= 0
        | join users on uid using salted
        | select oid, region, checked = flaky(oid + length(region))
        """;
    String[] args =
        arguments(
            pipeline,
            "damaged",
            TWO_REDUCERS,
            TWO_SPLITS,
            FEW_ROWS_ARE_HOT,
            "--rejects",
            folder + "/rejects");
    List<String> embedded = Installation.millrace(folder, args).lines();
    assertThat(sorted(onCluster(args).await().lines()))
        .hasSize(ORDERS + 1)
        .isEqualTo(sorted(embedded));
    assertThat(metrics().at("/joins/0/strategy").asText()).isEqualTo("salted");
    assertThat(linesOnHdfs("rejects"))
        .hasSize(3)
        .anyMatch(line -> line.contains("first"))
        .anyMatch(line -> line.contains("second"));
    assertThat(cluster.failedAttemptsOfLatestJob())
        .anyMatch(id -> id.contains("_m_"))
        .anyMatch(id -> id.contains("_r_"));
  }

  @Test
  void aTasksErrorIsTheSameMessage() throws Exception {
    String[] args =
        arguments(
            "from orders",
            "damaged",
            "-q",
            "--out",
            folder + "/never",
            "-Dmapreduce.map.maxattempts=1");
    Command.Outcome failed = onCluster(args).await();
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err().replace(cluster.files().getUri().toString(), ""))
        .contains("lots")
        .isEqualTo(Installation.millrace(folder, args).err());
    assertThat(cluster.files().exists(onHdfs("never"))).isFalse();
  }

  @Test
  void stoppingTheCommandKillsItsJob() throws Exception {
    Command command =
        onCluster(
            arguments(
                "function forever(long): long = dev.millrace.cluster.Functions.forever from orders | select n = forever(oid)",
                "shop",
                "--out",
                folder + "/never"));
    while (command.process.isAlive() && !command.errSoFar().contains("started")) {
      Thread.sleep(100);
    }
    command.process.destroy();
    assertThat(command.await().err()).contains("started").doesNotContain("\tat ");
    assertThat(cluster.latestApplication().getFinalApplicationStatus())
        .isEqualTo(FinalApplicationStatus.KILLED);
  }

  @Test
  void theJavaApi() throws Exception {
    String program = Installation.TARGET.resolve("test-classes/ApiClient.java").toString();
    String jars = Installation.HOME + "/lib/*";
    List<String> embedded =
        Command.run(folder, Installation.JAVA, "-cp", jars, program, folder + "/shop").lines();
    List<String> clustered =
        Command.run(
                folder,
                Installation.JAVA,
                "-cp",
                jars + ":" + cluster.siteFolder,
                program,
                folder + "/shop")
            .lines();
    assertThat(clustered).hasSize(5).containsExactlyInAnyOrderElementsOf(embedded);
    assertThat(cluster.latestApplication().getName()).startsWith("regions");
  }

  @Test
  void hadoopJarOnABuiltPipeline() throws Exception {
    for (String table : List.of("orders", "users")) {
      cluster
          .files()
          .copyFromLocalFile(
              new org.apache.hadoop.fs.Path(Sample.data(table).toUri()), onHdfs("sample/" + table));
    }
    String hadoop = cluster.hadoopClassPath() + ":" + cluster.siteFolder;
    Sample.hadoopJar(
            folder,
            hadoop,
            "--in",
            "orders=" + folder + "/sample/orders",
            "--in",
            "users=" + folder + "/sample/users",
            "--out",
            folder + "/top")
        .lines();
    assertThat(Set.copyOf(linesOnHdfs("top"))).isEqualTo(Set.copyOf(Sample.expectedLines()));
  }

  /** Runs a pipeline both ways, and returns the metrics of the run on the cluster. */
  private static JsonNode sameRows(String pipeline, String... settings) throws Exception {
    String[] args = arguments(pipeline, "shop", settings);
    List<String> embedded = Installation.millrace(folder, args).lines();
    Command.Outcome clustered = onCluster(args).await();
    assertThat(sorted(clustered.lines())).hasSizeGreaterThan(100).isEqualTo(sorted(embedded));
    assertThat(clustered.err()).contains("application_");
    return metrics();
  }

  private static String[] arguments(String pipeline, String data, String... more) {
    Stream<String> fixed =
        Stream.of(
            "run",
            "-e",
            Shop.TABLES + pipeline,
            "--param",
            "data=" + folder.resolve(data),
            "--classpath",
            Installation.functionsJar().toString(),
            "--metrics",
            "metrics.json");
    return Stream.concat(fixed, Stream.of(more)).toArray(String[]::new);
  }

  private static Command onCluster(String... args) throws IOException {
    return Installation.start(
        folder, Map.of("HADOOP_CONF_DIR", cluster.siteFolder.toString()), args);
  }

  private static JsonNode metrics() throws IOException {
    return new JsonMapper().readTree(folder.resolve("metrics.json").toFile());
  }

  private static List<String> sorted(List<String> lines) {
    return lines.stream().sorted().toList();
  }

  private static org.apache.hadoop.fs.Path onHdfs(String name) {
    return new org.apache.hadoop.fs.Path(folder.resolve(name).toString());
  }

  private static List<String> linesOnHdfs(String output) throws IOException {
    List<String> lines = new ArrayList<>();
    for (FileStatus part : cluster.files().listStatus(onHdfs(output))) {
      try (InputStream in = cluster.files().open(part.getPath())) {
        new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(lines::add);
      }
    }
    return lines;
  }
}
