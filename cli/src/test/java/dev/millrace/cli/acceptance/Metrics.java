package dev.millrace.cli.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A {@code --metrics} file, and the figures of it that a {@code metric} directive can name. */
record Metrics(JsonNode json) {
  static Metrics read(Path file) throws IOException {
    return new Metrics(new ObjectMapper().readTree(file.toFile()));
  }

  /** Checks {@code NAME OP VALUE}, which must hold for every figure of that name. */
  void check(Directive metric) {
    List<String> words = metric.arguments();
    assertThat(figures(words.get(0)))
        .as(metric.rest())
        .isNotEmpty()
        .allMatch(figure -> holds(figure, words.get(1), words.get(2)));
  }

  /** For each job that has reducers, the rows that each of them received. */
  List<List<Long>> loads() {
    return each("jobs")
        .map(job -> Streams.stream(job.required("reducerRows")).map(JsonNode::asLong).toList())
        .filter(load -> !load.isEmpty())
        .toList();
  }

  private List<Object> figures(String name) {
    String[] parts = name.split("\\.", 2);
    Stream<?> figures =
        switch (parts[0]) {
          case "jobs" -> Stream.of(each("jobs").count());
          case "shuffleRows" ->
              Stream.of(
                  Math.max(
                      each("jobs").mapToLong(job -> job.required("shuffleRows").asLong()).sum(),
                      loads().stream().mapToLong(Metrics::sum).sum()));
          case "reducers" -> mainLoads().map(List::size);
          case "busiest" ->
              mainLoads().map(load -> (double) Collections.max(load) * load.size() / sum(load));
          case "strategy" -> each("joins").map(join -> join.required("strategy").asText());
          case "files", "rows" ->
              each("inputs")
                  .filter(input -> input.required("name").asText().equals(parts[1]))
                  .map(input -> input.required(parts[0]).asLong());
          default -> throw new IllegalArgumentException("no metric is named " + name);
        };
    return figures.map(Object.class::cast).toList();
  }

  /** A job that merely merges a few partial results may be uneven, or have one reducer. */
  private Stream<List<Long>> mainLoads() {
    long largest = loads().stream().mapToLong(Metrics::sum).max().orElse(0);
    return loads().stream().filter(load -> largest > 0 && 5 * sum(load) >= largest);
  }

  private Stream<JsonNode> each(String field) {
    return Streams.stream(json.required(field));
  }

  private static long sum(List<Long> load) {
    return load.stream().mapToLong(Long::longValue).sum();
  }

  private static boolean holds(Object figure, String operator, String bound) {
    int order =
        figure instanceof Number number
            ? Double.compare(number.doubleValue(), Double.parseDouble(bound))
            : figure.toString().compareTo(bound);
    return switch (operator) {
      case "==" -> order == 0;
      case "!=" -> order != 0;
      case "<=" -> order <= 0;
      case ">=" -> order >= 0;
      default -> throw new IllegalArgumentException("no comparison is written " + operator);
    };
  }
}
