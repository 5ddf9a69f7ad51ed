package dev.millrace.formats.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.ValueException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private static final StringValue DOCUMENT =
      StringValue.of(
          """
          {"n": 1.50, "a": {"b": [10, {"c": "赵\\n"}, null]}, "x y": true, "n": 2}
          """);

  private final Json json = new Json();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "$.n | 1.50",
        "$.a.b[0] | 10",
        "$.a.b[-2].c | '赵\n'",
        "$.a.b[#-3] | 10",
        "$.\"x y\" | true",
        "$.a | {\"b\":[10,{\"c\":\"赵\\n\"},null]}",
        "$.a.b[2] |",
        "$.a.b[3] |",
        "$.a.b.c |",
        "$.n[0] |",
        "$.b |"
      })
  void aPathLeadsToTextOrNull(String path, String expected) {
    assertThat(json.jsonGet(DOCUMENT, StringValue.of(path)).toObject()).isEqualTo(expected);
  }

  @Test
  void onlyAnArrayHasItems() {
    assertThat(json.jsonItems(StringValue.of("[1, null, \"x\", [ ]]")))
        .extracting(StringValue::toObject)
        .containsExactly("1", null, "x", "[]");
    assertThat(json.jsonItems(DOCUMENT)).isEmpty();
    assertThat(json.jsonItems(new StringValue())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"a\": 1", "[1,", "{\"a\": 1} 2", "{a: 1}", "nope"})
  void malformedTextIsAnError(String text) {
    StringValue value = StringValue.of(text);
    assertThatThrownBy(() -> json.jsonGet(value, StringValue.of("$.a")))
        .isInstanceOf(ValueException.class)
        .hasMessageStartingWith(value.describe() + " is not JSON: ");
    assertThatThrownBy(() -> json.jsonItems(value)).isInstanceOf(ValueException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a.b", "$.", "$[x]", "$.*"})
  void aBadPathIsAnError(String path) {
    assertThatThrownBy(() -> json.jsonGet(DOCUMENT, StringValue.of(path)))
        .hasMessageEndingWith("is not a JSON path like $.a.b[0]");
  }
}
