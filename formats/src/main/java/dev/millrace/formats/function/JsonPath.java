package dev.millrace.formats.function;

import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.ValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path such as {@code $.a."b c"[0]}. A negative index counts from the end. */
final class JsonPath {
  private static final Pattern STEP =
      Pattern.compile("\\.([^.\\[\"*][^.\\[]*)|\\.\"([^\"]*)\"|\\[(?:#(?=-))?(-?\\d{1,9})]");

  private JsonPath() {}

  /** Returns the steps: a String for a field and an Integer for an index. */
  static List<Object> steps(StringValue path) {
    String text = path.text();
    List<Object> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text);
    int at = text.startsWith("$") ? 1 : -1;
    while (at > 0 && step.region(at, text.length()).lookingAt()) {
      String field = step.group(1) != null ? step.group(1) : step.group(2);
      steps.add(field != null ? field : Integer.valueOf(step.group(3)));
      at = step.end();
    }
    if (at != text.length()) {
      throw new ValueException(path.describe() + " is not a JSON path like $.a.b[0]");
    }
    return steps;
  }
}
