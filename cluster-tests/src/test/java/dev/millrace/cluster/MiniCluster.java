package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;

/** HDFS and YARN in this JVM, with each task in a JVM of its own that has only Hadoop's jars. */
final class MiniCluster {
  private static final String QUICK_JVM =
      "-Xmx400m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xshare:auto";

  final Path siteFolder = Installation.TARGET.resolve("site");
  private final MiniDFSCluster hdfs;
  private final MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn", 1);

  MiniCluster() throws IOException {
    requireLoopbackOnly();
    File storage = Installation.TARGET.resolve("hdfs").toFile();
    FileUtil.fullyDelete(storage);
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", Installation.TARGET.resolve("tmp").toString());
    hdfs = new MiniDFSCluster.Builder(conf, storage).numDataNodes(1).build();
    hdfs.waitActive();
    conf.set("fs.defaultFS", hdfs.getURI().toString());
    conf.set("yarn.nodemanager.disk-health-checker.enable", "false");
    conf.set("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", "100");
    conf.set("yarn.scheduler.minimum-allocation-mb", "512");
    conf.set("yarn.scheduler.capacity.maximum-am-resource-percent", "1.0");
    conf.set("yarn.scheduler.capacity.root.queues", "default,reports");
    conf.set("yarn.scheduler.capacity.root.default.capacity", "50");
    conf.set("yarn.scheduler.capacity.root.reports.capacity", "50");
    conf.set("yarn.scheduler.capacity.root.default.user-limit-factor", "2");
    yarn.init(conf);
    yarn.start();
    writeSiteFile();
  }

  private static void requireLoopbackOnly() throws IOException {
    for (NetworkInterface face : NetworkInterface.networkInterfaces().toList()) {
      assertThat(face.isLoopback() || !face.isUp())
          .as(
              "the mini cluster would listen on %s; run these tests with 'mvn verify -Pcluster'",
              face.getName())
          .isTrue();
    }
  }

  /** Writes what a site's administrator would give to clients. */
  private void writeSiteFile() throws IOException {
    Configuration site = new Configuration(false);
    for (String key :
        List.of(
            "fs.defaultFS",
            "mapreduce.framework.name",
            "yarn.app.mapreduce.am.staging-dir",
            "mapreduce.jobhistory.address",
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address")) {
      site.set(key, yarn.getConfig().get(key));
    }
    site.set("mapreduce.application.classpath", hadoopClassPath().replace(File.pathSeparator, ","));
    site.set("dfs.replication", "1");
    site.set("mapreduce.client.submit.file.replication", "1");
    site.set("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", "100");
    site.set("yarn.app.mapreduce.am.resource.mb", "512");
    site.set("yarn.app.mapreduce.am.command-opts", QUICK_JVM);
    site.set("yarn.app.mapreduce.am.env", "JAVA_HOME=" + System.getProperty("java.home"));
    for (String kind : List.of("map", "reduce")) {
      site.set("mapreduce." + kind + ".memory.mb", "512");
      site.set("mapreduce." + kind + ".java.opts", QUICK_JVM);
    }
    // All tasks run on the one node, which failed attempts must not put out of use.
    site.set("yarn.app.mapreduce.am.job.node-blacklisting.enable", "false");
    // Each file overrides only the defaults that are read before it.
    for (String name : List.of("core", "mapred", "yarn", "hdfs")) {
      try (OutputStream out =
          Files.newOutputStream(Files.createDirectories(siteFolder).resolve(name + "-site.xml"))) {
        site.writeXml(out);
      }
    }
  }

  String hadoopClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.endsWith(".jar") && !entry.matches(".*/millrace-[^/]*"))
        .collect(Collectors.joining(File.pathSeparator));
  }

  List<String> failedAttemptsOfLatestJob() throws IOException, InterruptedException {
    Cluster client = new Cluster(yarn.getConfig());
    try {
      return Stream.of(
              client
                  .getJob(TypeConverter.fromYarn(latestApplication().getApplicationId()))
                  .getTaskCompletionEvents(0, 100))
          .filter(event -> event.getStatus() == TaskCompletionEvent.Status.FAILED)
          .map(event -> event.getTaskAttemptId().toString())
          .toList();
    } finally {
      client.close();
    }
  }

  FileSystem files() throws IOException {
    return hdfs.getFileSystem();
  }

  RMApp latestApplication() {
    return Collections.max(
        yarn.getResourceManager().getRMContext().getRMApps().values(),
        Comparator.comparing(RMApp::getApplicationId));
  }

  void stop() {
    yarn.stop();
    hdfs.shutdown();
  }
}
