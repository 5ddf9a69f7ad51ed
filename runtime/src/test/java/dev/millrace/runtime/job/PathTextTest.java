package dev.millrace.runtime.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathTextTest {
  private final PathText paths =
      new PathText(
          new Path("file:/work"),
          Map.of("day", "2026-01-16", "odd", "a*[1]", "nested", "${day}", "empty", "")::get);

  @ParameterizedTest
  @CsvSource({
    "data/x.csv, file:/work/data/x.csv",
    "../10:30 #1?%20.csv, file:/10:30 #1?%20.csv",
    "10:30.csv, file:/work/10:30.csv",
    "/data/x.csv, /data/x.csv",
    "hdfs://names:8020/x, hdfs://names:8020/x",
    "dt=${day}/${day}, file:/work/dt=2026-01-16/2026-01-16",
    "${nested}, file:/work/${day}",
    "${odd}, file:/work/a*[1]"
  })
  void readsAnOutputsPath(String text, String expected) {
    assertThat(paths.ofOutput(text)).hasToString(expected);
  }

  @Test
  void aValueInAnInputsPathIsNoGlob() {
    assertThat(paths.ofInput("${odd}/*.csv")).hasToString("file:/work/a\\*\\[1\\]/*.csv");
  }

  @Test
  void anEmptyValueCannotWidenAPath() {
    assertThatThrownBy(() -> paths.ofOutput("out/${empty}"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("--param empty=");
  }

  @ParameterizedTest
  @CsvSource({
    "out, result, out",
    "totals=out, totals, out",
    "out/dt=1, result, out/dt=1",
    "totals=a/dt=1, totals, a/dt=1"
  })
  void anOutputsNameIsOptional(String argument, String name, String path) {
    Binding binding = Binding.parseOutput(argument, List.of("totals", "result"));
    assertThat(List.of(binding.name(), binding.value())).containsExactly(name, path);
  }
}
