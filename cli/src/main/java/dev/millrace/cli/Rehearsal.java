package dev.millrace.cli;

import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;

/**
 * Goes through the usual commands once, on a few rows. {@code bin/millrace} archives the classes
 * that this loads, so that later starts need not read and verify them.
 */
public final class Rehearsal {
  private static final String PIPELINE =
      """
      param least: decimal(10,2) = 1.00
      table orders(oid: long, uid: string, amount: decimal(10,2), dt: date) at "orders.csv"
      table users at "users.csv"

      let named = join orders users on uid | filter amount >= $least and name like "%a%"
      from named | topN 2 per uid by amount | derive label = upper(name)
      from named
      | aggregate total = sum(amount), mean = avg(amount), n = count() per uid, dt
      | window running = sum(total), place = rank() per uid by dt
      | sort by running desc
      | write totals at "totals" parquet
      """;

  private Rehearsal() {}

  /** Exits with 0 if every command succeeded. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("millrace-rehearsal");
    boolean succeeded;
    try {
      WarmUp.start();
      succeeded = rehearse(folder);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    System.exit(succeeded ? Cli.DONE : Cli.FAILED);
  }

  static boolean rehearse(Path folder) throws IOException {
    Files.writeString(folder.resolve("p.pipe"), PIPELINE);
    Files.writeString(
        folder.resolve("orders.csv"),
        "oid,uid,amount,dt\n1,a,9.50,2026-01-16\n2,b,4.25,2026-01-17\n");
    Files.writeString(folder.resolve("users.csv"), "uid,name\na,Ada\nb,Tala\n");
    Console piped = Console.piped(OutputStream.nullOutputStream(), System.err, folder);
    Console watched =
        new Console(piped.out(), piped.err(), folder, EnumSet.allOf(Console.Channel.class), false);
    String cache = "-Dmillrace.cache.dir=" + folder.resolve("cache");
    String[] run = {"run", "p.pipe", "-q", "--overwrite", "--metrics", "m.json", cache};
    String[] shuffled =
        ObjectArrays.concat(
            run,
            new String[] {"-Dmillrace.broadcast.maxBytes=0", "-Dmapreduce.job.reduces=2"},
            String.class);
    return Cli.run(piped, run)
            + Cli.run(watched, run)
            + Cli.run(piped, shuffled)
            + Cli.run(
                piped,
                "run",
                "-q",
                "-e",
                "from totals | filter n > 0",
                "--in",
                "totals=totals",
                cache)
            + Cli.run(piped, "explain", "p.pipe")
        == Cli.DONE;
  }
}
