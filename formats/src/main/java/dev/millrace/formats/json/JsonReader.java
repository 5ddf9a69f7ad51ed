package dev.millrace.formats.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.text.FieldParser;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.RowScanner;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextReader;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads one object a line, taking members by name; a missing one is null. */
final class JsonReader extends TextReader {
  private static final int UNWANTED = -1;
  private static final int UNDECLARED = -2;
  private static final int MOST_SPELLINGS = 10_000;

  private final FieldParser[] parsers;
  private final ByteSink[] texts;
  private final boolean[] isSeen;
  private final Map<String, Integer> byLowerCase = new HashMap<>();
  private final Map<String, Integer> bySpelling = new HashMap<>();

  JsonReader(Scan scan) {
    super(scan);
    Spelling spelling = new Spelling("jsonl", scan.source().layout());
    List<Scan.Target> targets = scan.targets();
    parsers = new FieldParser[targets.size()];
    texts = new ByteSink[targets.size()];
    isSeen = new boolean[targets.size()];
    scan.source().columns().forEach(column -> byLowerCase.put(key(column.name()), UNWANTED));
    for (int index = 0; index < parsers.length; index++) {
      parsers[index] = new FieldParser(targets.get(index), spelling, scan.source().isInferred());
      texts[index] = new ByteSink();
      byLowerCase.put(key(targets.get(index).name()), index);
    }
  }

  static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  @Override
  protected Preamble preambleOf(DataFile file, byte[] opening) {
    return Preamble.ofLines(opening);
  }

  @Override
  public boolean next() throws IOException {
    while (rows.next()) {
      if (rows.isBlank()) {
        continue;
      }
      try (JsonLine line = new JsonLine(rows)) {
        if (read(line)) {
          return true;
        }
      } catch (JsonProcessingException e) {
        reject(() -> describe(rows, e));
      }
    }
    return finish();
  }

  static String describe(RowScanner rows, JsonProcessingException failure) {
    String cause = failure.getOriginalMessage().replaceFirst("(?s)\\s*\\([^(]*\\[Source:.*", "");
    return "each line must be one JSON object, and "
        + Misfit.show(rows.text())
        + " is not: "
        + cause;
  }

  private boolean read(JsonLine line) throws IOException {
    Arrays.fill(isSeen, false);
    for (String name = line.nextName(); name != null; name = line.nextName()) {
      int index = indexOf(name);
      if (index == UNDECLARED && scan.source().isInferred()) {
        rejectUnforeseen("the member " + Misfit.show(name) + " is not among the columns");
      }
      if (index < 0) {
        line.skipValue();
      } else if (!readMember(line, index)) {
        return false;
      }
    }
    for (int index = 0; index < parsers.length; index++) {
      if (!isSeen[index]) {
        parsers[index].target().value().setNull();
      }
    }
    return true;
  }

  private int indexOf(String name) {
    Integer index = bySpelling.get(name);
    if (index == null) {
      index = byLowerCase.getOrDefault(key(name), UNDECLARED);
      if (bySpelling.size() < MOST_SPELLINGS) {
        bySpelling.put(name, index);
      }
    }
    return index;
  }

  private boolean readMember(JsonLine line, int index) throws IOException {
    FieldParser parser = parsers[index];
    if (isSeen[index]) {
      reject(
          () -> "the object has two members named " + parser.target().name() + ", ignoring case");
      return false;
    }
    isSeen[index] = true;
    Value value = parser.target().value();
    if (line.token() == JsonToken.VALUE_NULL) {
      value.setNull();
      return true;
    }
    ByteSink text = texts[index];
    line.readText(text, !(value instanceof StringValue));
    if (parser.parseQuoted(text.bytes(), 0, text.length(), true) && !value.isNull()) {
      return true;
    }
    reject(parser, text.bytes(), 0, text.length());
    return false;
  }
}
