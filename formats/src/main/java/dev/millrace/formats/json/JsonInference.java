package dev.millrace.formats.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.RowScanner;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextFile;
import dev.millrace.runtime.io.text.TypeGuess;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the columns of JSON Lines: every member seen, in the order first seen. */
final class JsonInference {
  private static final int MOST_COLUMNS = 10_000;
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private static final class Member {
    final String name;
    final TypeGuess guess;
    boolean sawString;

    Member(String name, TypeGuess guess) {
      this.name = name;
      this.guess = guess;
    }
  }

  private final Inference request;
  private final Spelling spelling;
  private final Map<String, Member> members = new LinkedHashMap<>();
  private final ByteSink text = new ByteSink();
  private @Nullable String firstProblem;

  JsonInference(Inference request) {
    this.request = request;
    this.spelling = new Spelling("jsonl", request.source().layout());
  }

  List<Column> columns() throws IOException {
    for (DataFile file : request.files()) {
      observe(file);
    }
    if (members.isEmpty()) {
      throw new MillraceException(
          Objects.requireNonNullElse(
              firstProblem,
              request.files().get(0) + " has no members to take columns from; declare them"));
    }
    List<Column> columns = new ArrayList<>();
    for (Member member : members.values()) {
      ColumnType.Kind kind = member.guess.type().kind();
      // A number in quotes was meant as text, but JSON has no other way to write a date.
      if (member.sawString && kind != ColumnType.Kind.DATE && kind != ColumnType.Kind.TIMESTAMP) {
        member.guess.addString();
      }
      columns.add(member.guess.toColumn(member.name, request));
    }
    return columns;
  }

  private void observe(DataFile file) throws IOException {
    TextFile content = new TextFile(request.conf(), request.source().layout(), file);
    try (RowScanner rows = content.rows(Preamble.ofLines(content.opening()))) {
      for (long left = request.rowsPerFile(); left > 0 && rows.next(); left--) {
        if (rows.isBlank()) {
          continue;
        }
        try (JsonLine line = new JsonLine(rows)) {
          for (String name = line.nextName(); name != null; name = line.nextName()) {
            observe(member(name, file), line);
          }
        } catch (JsonProcessingException e) { // The reader reports it, or sets it aside.
          if (firstProblem == null) {
            firstProblem =
                file + ":" + (rows.linesBefore() + 1) + ": " + JsonReader.describe(rows, e);
          }
        }
      }
    }
  }

  private Member member(String name, DataFile file) {
    if (members.size() > MOST_COLUMNS) {
      throw new MillraceException(
          file
              + ": its objects have more than "
              + MOST_COLUMNS
              + " different members; declare the columns that you need");
    }
    return members.computeIfAbsent(
        JsonReader.key(name), unused -> new Member(name, new TypeGuess(spelling)));
  }

  private void observe(Member member, JsonLine line) throws IOException {
    JsonToken token = line.token();
    if (token == JsonToken.VALUE_NULL) {
      return;
    }
    line.readText(text, true);
    String string =
        token == JsonToken.VALUE_STRING
            ? new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8)
            : null;
    if (token.isStructStart() || (string != null && string.isBlank())) {
      member.guess.addString();
    } else {
      member.sawString |= string != null && !NOT_FINITE.contains(string);
      member.guess.add(text.bytes(), 0, text.length());
    }
  }
}
