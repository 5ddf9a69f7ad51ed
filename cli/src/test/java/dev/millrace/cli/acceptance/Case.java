package dev.millrace.cli.acceptance;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One case: its own directives, after the tables that its file shares. */
record Case(String name, List<Directive> directives) {
  private static final String INDENT = "    ";
  private static final Set<String> WORDS =
      Set.of(
          "why", "table", "random", "file", "bytes", "base64", "first", "pipe", "args", "env",
          "each", "only", "twice", "expect", "fails", "says", "holds", "metric");

  static List<Case> readAll(Path file) throws IOException {
    List<Directive> shared = new ArrayList<>();
    List<Case> cases = new ArrayList<>();
    List<Directive> current = shared;
    for (String line : Files.readAllLines(file)) {
      if (line.startsWith(INDENT)) {
        Iterables.getLast(current).block().add(line.substring(INDENT.length()));
      } else if (line.startsWith("case ")) {
        current = new ArrayList<>(shared);
        cases.add(
            new Case(
                MoreFiles.getNameWithoutExtension(file) + "/" + line.substring("case ".length()),
                current));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = (line + " ").split(" ", 2);
        Preconditions.checkArgument(
            WORDS.contains(parts[0]), "%s: unexpected line: %s", file, line);
        current.add(new Directive(parts[0], parts[1].strip(), new ArrayList<>()));
      }
    }
    return cases;
  }

  List<Directive> all(String... words) {
    return directives.stream()
        .filter(directive -> List.of(words).contains(directive.word()))
        .toList();
  }

  List<String> arguments(String word) {
    return all(word).stream().flatMap(directive -> directive.arguments().stream()).toList();
  }

  Directive pipe() {
    return Iterables.getOnlyElement(all("pipe"));
  }

  Case with(String variant) {
    return new Case(name, directives.stream().map(directive -> directive.with(variant)).toList());
  }

  /** The tables that a pipeline mentions, by name. The case's own replace those of its file. */
  Map<String, Directive> tablesOf(Directive pipe) {
    Set<String> words = Set.copyOf(Splitter.onPattern("\\W+").splitToList(pipe.text()));
    Map<String, Directive> tables = new LinkedHashMap<>();
    all("table", "random")
        .forEach(table -> tables.put(table.rest().substring(0, table.rest().indexOf('(')), table));
    tables.keySet().retainAll(words);
    return tables;
  }

  /** The pipeline, after the declarations of its tables. */
  String sourceOf(Directive pipe) {
    StringBuilder source = new StringBuilder();
    tablesOf(pipe)
        .forEach(
            (table, declared) ->
                source.append(
                    "table %s at \"%s.csv\"\n"
                        .formatted(Directive.expand(declared.rest()), table)));
    return source + pipe.text();
  }
}
