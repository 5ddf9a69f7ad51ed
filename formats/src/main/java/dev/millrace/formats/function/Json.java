package dev.millrace.formats.function;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.ValueException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Functions of JSON text. A string comes out without its quotes, JSON's null as null, and anything
 * else as JSON. Malformed text is an error. An instance keeps its last path, and serves one thread.
 */
public final class Json {
  private final StringValue path = new StringValue();
  private List<Object> steps = List.of();

  /** The value at a path, or null if there is none. */
  public StringValue jsonGet(StringValue json, StringValue wanted) {
    if (json.isNull() || wanted.isNull()) {
      return new StringValue();
    }
    if (!path.eq(wanted)) {
      steps = JsonPath.steps(wanted);
      path.copy(wanted);
    }
    try (JsonParser parser = open(json)) {
      StringValue found = find(parser, 0);
      finish(parser);
      return found;
    } catch (IOException e) {
      throw malformed(json, e);
    }
  }

  /** The items of an array; none for any other value. */
  public Iterable<StringValue> jsonItems(StringValue json) {
    List<StringValue> items = new ArrayList<>();
    if (json.isNull()) {
      return items;
    }
    try (JsonParser parser = open(json)) {
      if (parser.isExpectedStartArrayToken()) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(valueAt(parser));
        }
      }
      finish(parser);
      return items;
    } catch (IOException e) {
      throw malformed(json, e);
    }
  }

  /** Follows the path from this step, and leaves the parser on the last token of its value. */
  private StringValue find(JsonParser parser, int stepIndex) throws IOException {
    if (stepIndex == steps.size()) {
      return valueAt(parser);
    }
    Object step = steps.get(stepIndex);
    if (step instanceof String && parser.isExpectedStartObjectToken()) {
      return findField(parser, step, stepIndex + 1);
    } else if (step instanceof Integer && parser.isExpectedStartArrayToken()) {
      return findItem(parser, (Integer) step, stepIndex + 1);
    }
    parser.skipChildren();
    return new StringValue();
  }

  private StringValue findField(JsonParser parser, Object name, int nextStep) throws IOException {
    StringValue found = null;
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      boolean isWanted = found == null && name.equals(parser.currentName());
      parser.nextToken();
      if (isWanted) {
        found = find(parser, nextStep);
      } else {
        parser.skipChildren();
      }
    }
    return found == null ? new StringValue() : found;
  }

  private StringValue findItem(JsonParser parser, int index, int nextStep) throws IOException {
    List<StringValue> candidates = new ArrayList<>();
    for (int at = 0; parser.nextToken() != JsonToken.END_ARRAY; at++) {
      if (index < 0 || at == index) {
        candidates.add(find(parser, nextStep));
      } else {
        parser.skipChildren();
      }
    }
    int chosen = index < 0 ? candidates.size() + index : 0;
    return chosen >= 0 && chosen < candidates.size() ? candidates.get(chosen) : new StringValue();
  }

  private static StringValue valueAt(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    return token == JsonToken.VALUE_NULL
        ? new StringValue()
        : StringValue.of(token.isScalarValue() ? parser.getText() : JsonText.of(parser));
  }

  private static JsonParser open(StringValue json) throws IOException {
    JsonParser parser = JsonText.FACTORY.createParser(json.bytes(), json.offset(), json.length());
    if (parser.nextToken() == null) {
      throw new JsonParseException(parser, "it is empty");
    }
    return parser;
  }

  private static void finish(JsonParser parser) throws IOException {
    if (parser.skipChildren().nextToken() != null) {
      throw new JsonParseException(parser, "more follows the value");
    }
  }

  private static ValueException malformed(StringValue json, IOException cause) {
    String reason =
        cause instanceof JsonProcessingException
            ? ((JsonProcessingException) cause).getOriginalMessage()
            : cause.toString();
    // After the gist, Jackson's messages go on about its own settings.
    return new ValueException(
        json.describe() + " is not JSON: " + reason.replaceFirst("(?s)(: | \\(start).*", ""),
        cause);
  }
}
