package dev.millrace.planner.explain;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.planner.graph.Dataset;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Renders a plan as JSON. */
record JsonPlan(JsonGenerator json) {
  private interface Fields<T> {
    void write(T value) throws IOException;
  }

  static String render(String file, List<JobOutline> jobs) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
      JsonPlan plan = new JsonPlan(json);
      json.writeStartObject();
      json.writeStringField("pipeline", file);
      plan.objects("jobs", jobs, plan::job);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private void job(JobOutline job) throws IOException {
    json.writeStringField("name", job.name());
    objects(
        "reads",
        job.reads(),
        read -> {
          json.writeStringField("purpose", read.purpose());
          dataset(read.dataset());
          strings("columns", read.columns());
          objects("steps", read.steps(), this::item);
        });
    if (job.shuffle().isPresent()) {
      shuffle(job.shuffle().get());
    }
    objects(
        "writes",
        job.writes(),
        product -> {
          dataset(product.dataset());
          if (product.estimatedRows().isPresent()) {
            json.writeNumberField(
                "estimatedRows", Math.round(product.estimatedRows().getAsDouble()));
          }
        });
    objects(
        "choices",
        job.decisions(),
        decision -> {
          json.writeNumberField("line", decision.origin().line());
          json.writeStringField("reason", decision.reason());
          strings("figures", decision.figures());
        });
    if (!job.otherwise().isEmpty()) {
      json.writeStringField("replacedWhen", job.replacedWhen());
      objects("otherwise", job.otherwise(), this::job);
    }
  }

  private void shuffle(JobOutline.Shuffle shuffle) throws IOException {
    json.writeObjectFieldStart("shuffle");
    json.writeStringField("routing", shuffle.routing());
    objects(
        "sides",
        shuffle.sides(),
        side -> {
          json.writeStringField("key", side.key());
          if (side.estimate().isPresent()) {
            json.writeNumberField("estimatedRows", Math.round(side.estimate().get().rows()));
            json.writeNumberField("estimatedBytes", Math.round(side.estimate().get().bytes()));
          }
        });
    objects("steps", shuffle.steps(), this::item);
    json.writeEndObject();
  }

  private void dataset(Dataset dataset) throws IOException {
    json.writeStringField("dataset", dataset.name());
    json.writeBooleanField("intermediate", dataset instanceof Dataset.Intermediate);
  }

  private void item(JobOutline.Item item) throws IOException {
    json.writeStringField("text", item.text());
    if (item.line() > 0) {
      json.writeNumberField("line", item.line());
    } else {
      objects("steps", item.parts(), this::item);
    }
  }

  private void strings(String name, List<String> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }

  private <T> void objects(String name, List<T> values, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T value : values) {
      json.writeStartObject();
      fields.write(value);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
