package dev.millrace.formats.stored;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes values as JSON, and makes the text of a nested value. */
public final class JsonBuilder {
  /** Writes one nested value, and returns whether all that it holds has a text. */
  public interface Content {
    /** Writes the value. */
    boolean writeTo(JsonGenerator out) throws IOException;
  }

  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonBuilder() {}

  /** Fills a string with the JSON of a nested value, and returns what the content does. */
  public static boolean set(Value string, Content content) {
    StringWriter text = new StringWriter();
    boolean isComplete;
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      isComplete = content.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ((StringValue) string).set(text.toString());
    return isComplete;
  }

  /** Whether JSON has a form for this value other than a string. */
  public static boolean isBare(Value value) {
    return value instanceof DoubleValue
        ? Double.isFinite(((DoubleValue) value).get())
        : value instanceof LongValue
            || value instanceof DecimalValue
            || value instanceof BooleanValue;
  }

  /** Writes a value inside a nested one. */
  public static void write(Value value, JsonGenerator out) throws IOException {
    if (value.isNull()) {
      out.writeNull();
    } else if (isBare(value)) {
      out.writeRawValue(Stored.text(value));
    } else {
      out.writeString(Stored.text(value));
    }
  }
}
