package dev.millrace.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.millrace.formats.function.JsonText;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.io.text.RowScanner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The members of the object on one line. What is not such an object is a {@code
 * JsonProcessingException}.
 */
final class JsonLine implements Closeable {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private final JsonParser parser;

  JsonLine(RowScanner rows) throws IOException {
    byte[] bytes = rows.bytes();
    int from = rows.from(0);
    int to = rows.to(0);
    // Zeros at the start would make the parser take the line for UTF-16.
    if (bytes[from] == 0
        || (to - from > 1 && bytes[from + 1] == 0)
        || !(rows.isAscii() || Utf8.isValid(bytes, from, to))) {
      throw new JsonParseException(
          null,
          "it is not valid text; name the file's encoding, as in jsonl(encoding: \"windows-1252\")");
    }
    parser = FACTORY.createParser(bytes, from, to - from);
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      parser.close();
      throw new JsonParseException(null, "it does not start with {");
    }
  }

  /** Moves to the next member's value and returns its name, or null at the end of the line. */
  @Nullable String nextName() throws IOException {
    String name = parser.nextFieldName();
    if (parser.nextToken() != null && name == null) {
      throw new JsonParseException(null, "more follows the object");
    }
    return name;
  }

  JsonToken token() {
    return parser.currentToken();
  }

  void skipValue() throws IOException {
    parser.skipChildren();
  }

  /** Replaces a sink's content by the text of the value: of a nested one, its JSON. */
  void readText(ByteSink text, boolean asNumber) throws IOException {
    text.setLength(0);
    if (token().isStructStart()) {
      encode(JsonText.of(parser), text);
      return;
    }
    char[] chars = parser.getTextCharacters();
    int from = parser.getTextOffset();
    int length = parser.getTextLength();
    byte[] bytes = text.reserve(length);
    int union = 0;
    for (int index = 0; index < length; index++) {
      union |= chars[from + index];
      bytes[index] = (byte) chars[from + index];
    }
    if (union >= 0x80) {
      encode(parser.getText(), text);
      return;
    }
    text.setLength(length);
    if (asNumber && token() == JsonToken.VALUE_NUMBER_FLOAT) {
      signExponent(text);
    }
  }

  /** Without its sign, {@code 1e5} would pass for a code when types are inferred. */
  private static void signExponent(ByteSink text) {
    byte[] bytes = text.reserve(1);
    int at = bytes[0] == '-' ? 1 : 0;
    while (at < text.length() && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    if (at + 1 < text.length() && (bytes[at] | 0x20) == 'e' && bytes[at + 1] >= '0') {
      System.arraycopy(bytes, at + 1, bytes, at + 2, text.length() - at - 1);
      bytes[at + 1] = '+';
      text.setLength(text.length() + 1);
    }
  }

  private static void encode(String value, ByteSink text) throws JsonParseException {
    if (value
        .codePoints()
        .anyMatch(point -> point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
      throw new JsonParseException(null, "a string holds half of a surrogate pair");
    }
    byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
    text.write(bytes, 0, bytes.length);
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
