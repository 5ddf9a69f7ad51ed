package com.acme;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.RunResult;
import dev.millrace.testkit.PipelineFixture;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  private static final String USERS = "uid,name\nu1,Ann\nu2,Al\n";
  private static final String ORDERS = "uid,amount\nu1,5\nu2,7\nu2,1\n";

  @TempDir Path folder;

  @Test
  void theTestkitRunsThePipeFile() {
    PipelineFixture.of(Path.of("src/main/pipe/com/acme/spend.pipe"))
        .input("users", USERS)
        .input("orders", ORDERS)
        .run()
        .assertRows("letter,total\nA,13");
  }

  @Test
  void theDefinitionLoads() throws Exception {
    Path users = Files.writeString(folder.resolve("users.csv"), USERS);

    RunResult result =
        Millrace.load(InitialsETL.class)
            .input(InitialsETL.USERS, new org.apache.hadoop.fs.Path(users.toUri()))
            .run(new Configuration(false));

    assertEquals(List.of(List.of("A"), List.of("A")), result.values("result"));
  }

  @Test
  void theReviewFolderHoldsBothPipelines() {
    assertTrue(Files.exists(Path.of("src/generated/com/acme/Spend.plan.txt")));
    assertTrue(Files.exists(Path.of("src/generated/com/acme/InitialsEtlDriver.java")));
  }

  @Test
  void theJarRunsWithOnlyTheRuntimeAndHadoop() throws Exception {
    Files.writeString(folder.resolve("users.csv"), USERS);
    Files.writeString(folder.resolve("orders.csv"), ORDERS);
    String libraries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> jar.matches(".*(millrace-runtime|hadoop-client|slf4j|commons-logging).*"))
            .collect(joining(File.pathSeparator));
    Path log = folder.resolve("log");

    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Path.of("target/reports-1.0.jar").toAbsolutePath() + File.pathSeparator + libraries,
                "com.acme.Spend",
                "-Dmapreduce.job.reduces=1",
                "--in", "users=users.csv",
                "--in", "orders=orders.csv",
                "--param", "least=2",
                "--out", "result=out")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();

    assertEquals(0, run.waitFor(), Files.readString(log));
    assertEquals("letter,total\nA,12\n", Files.readString(folder.resolve("out/part-r-00000.csv")));
  }
}
