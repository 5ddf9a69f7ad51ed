package dev.millrace.launcher.differential;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.IntMath;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.LongStream;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Data;
import net.jqwik.api.ForAll;
import net.jqwik.api.FromData;
import net.jqwik.api.Property;
import net.jqwik.api.Tuple;

/**
 * Random pipelines must give DuckDB's rows under any settings. {@code -Ddifferential.pipelines}
 * sets how many run, and {@code -Ddifferential.seed} the seed of the first file. A failure leaves
 * its pipeline, SQL, inputs and outputs in {@code target/differential}.
 */
class DifferentialTest {
  private static final int PIPELINES = Integer.getInteger("differential.pipelines", 100);
  private static final long FIRST_SEED = Long.getLong("differential.seed", 1);

  @Data
  Iterable<Tuple.Tuple1<Long>> seeds() {
    int files = IntMath.divide(PIPELINES, Trial.PIPELINES, RoundingMode.UP);
    return LongStream.range(FIRST_SEED, FIRST_SEED + files).mapToObj(Tuple::of).toList();
  }

  @Property(tries = Integer.MAX_VALUE, afterFailure = AfterFailureMode.RANDOM_SEED)
  @FromData("seeds")
  void pipelinesGiveTheRowsOfTheirSqlTwins(@ForAll long seed) throws IOException, SQLException {
    Path parent = Files.createDirectories(Path.of("target", "differential").toAbsolutePath());
    Path folder = Files.createTempDirectory(parent, "seed" + seed + "-");
    new Trial(seed, folder).run();
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}
