package dev.millrace.cli.show;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.runtime.job.metrics.InputMetrics;
import dev.millrace.runtime.job.metrics.JobMetrics;
import dev.millrace.runtime.job.metrics.RunMetrics;
import dev.millrace.runtime.skew.HotKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes what {@code --metrics} asks for. */
public final class MetricsFile {
  private MetricsFile() {}

  /** Writes a run's metrics as JSON. */
  public static void write(RunMetrics run, Path file) throws IOException {
    try (JsonGenerator json =
        new JsonFactory().createGenerator(Files.newOutputStream(file)).useDefaultPrettyPrinter()) {
      json.writeStartObject();
      json.writeNumberField("millis", run.millis());
      json.writeNumberField("rejectedRows", run.rejectedRows());
      writeObjects(json, "jobs", run.jobs(), job -> writeJob(json, job));
      List<String> joins = run.jobs().stream().flatMap(job -> job.joins().stream()).toList();
      writeObjects(json, "joins", joins, strategy -> json.writeStringField("strategy", strategy));
      writeObjects(json, "inputs", run.inputs(), input -> writeInput(json, input));
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void writeJob(JsonGenerator json, JobMetrics job) throws IOException {
    json.writeStringField("name", job.name());
    json.writeNumberField("millis", job.millis());
    json.writeNumberField("shuffleRows", job.shuffleRows());
    json.writeNumberField("shuffleBytes", job.shuffleBytes());
    long[] loads = job.reducerRows().stream().mapToLong(Long::longValue).toArray();
    json.writeFieldName("reducerRows");
    json.writeArray(loads, 0, loads.length);
    writeObjects(json, "hotKeys", job.hotKeys(), key -> writeHotKey(json, key));
  }

  private static void writeHotKey(JsonGenerator json, HotKey key) throws IOException {
    json.writeStringField("key", key.key());
    json.writeNumberField("share", key.share());
    json.writeNumberField("reducers", key.reducers());
  }

  private static void writeInput(JsonGenerator json, InputMetrics input) throws IOException {
    json.writeStringField("name", input.name());
    json.writeNumberField("files", input.files());
    json.writeNumberField("rows", input.rows());
  }

  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private static <T> void writeObjects(
      JsonGenerator json, String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
