package dev.millrace.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import dev.millrace.codegen.CodeGenerator;
import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.parse.ScriptReader;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.dsl.syntax.Printer;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.stats.Statistics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damaged text gives diagnostics, or else a plan that survives printing and becomes Java that
 * compiles. {@code -Dmillrace.mutations} and {@code -Dmillrace.seed} give a longer or another run.
 */
class MutationTest {
  private static final Path ORIGINAL =
      Path.of("../dsl-api/src/test/resources/dev/millrace/dsl/everything.pipe");
  private static final int JAVAC_SHARE = 100;
  private static final Pattern TOKEN =
      Pattern.compile("r?\"[^\"\n]*\"|'[^'\n]*'|`[^`]*`|\\d+\\.\\d+|[\\w\\p{L}]+|\\.\\.|\n|\\S=?");
  private static final List<String> ODDITIES =
      List.of(
          "null",
          "0",
          "-1",
          "99999999999999999999",
          "1e999",
          "0.5",
          "\"\"",
          "\"",
          "`",
          "\\",
          "😀",
          "\ud800",
          "\0",
          "\r",
          ";",
          "*",
          "--",
          "“",
          "${");

  @TempDir Path folder;

  @Test
  void mutatedTextGivesDiagnosticsOrJava() throws IOException {
    List<String> original =
        TOKEN.matcher(Files.readString(ORIGINAL)).results().map(MatchResult::group).toList();
    List<String> vocabulary =
        Stream.of(original, ODDITIES, Catalog.names(), Words.RESERVED)
            .flatMap(List::stream)
            .toList();
    Random random = new Random(Long.getLong("millrace.seed", 1));
    int runs = Integer.getInteger("millrace.mutations", 1000);
    List<GeneratedCode> generated = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      List<String> tokens = new ArrayList<>(original);
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        mutate(tokens, vocabulary, random);
      }
      String text = String.join(" ", tokens);
      try {
        generate(text, "mutant" + run).ifPresent(generated::add);
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertThat(generated).as("mutants that are valid").hasSizeBetween(runs / JAVAC_SHARE, runs / 2);
    assertCompiles(generated.subList(0, runs / JAVAC_SHARE));
  }

  private static void mutate(List<String> tokens, List<String> vocabulary, Random random) {
    int at = random.nextInt(tokens.size());
    String other = vocabulary.get(random.nextInt(vocabulary.size()));
    switch (random.nextInt(6)) {
      case 0 -> tokens.remove(at);
      case 1 -> tokens.add(at, other);
      case 2 -> Collections.swap(tokens, at, random.nextInt(tokens.size()));
      default -> tokens.set(at, other);
    }
  }

  private static Optional<GeneratedCode> generate(String text, String packageName) {
    SourceText source = SourceText.of("t.pipe", text);
    Program program;
    try {
      program = PipeCompiler.compile(source, SchemaSource.NONE);
    } catch (CompileException e) {
      assertThat(e.getMessage()).as(text).matches("(?s)t\\.pipe:\\d+:\\d+: error: .*\\^.*");
      return Optional.empty();
    }
    String printed = Printer.print(ScriptReader.read(source, new Diagnostics()));
    assertThat(PipeCompiler.compile(SourceText.of("t.pipe", printed), SchemaSource.NONE))
        .as(text)
        .isEqualTo(program);
    // A function whose Java name was damaged is only found out by javac.
    return text.contains("= com . acme . Text . mask \n")
            && text.contains("( string , int ) : string")
        ? Optional.of(
            CodeGenerator.generate(
                Planner.plan(program, Statistics.NONE, PlannerSettings.DEFAULT), packageName, "t"))
        : Optional.empty();
  }

  private void assertCompiles(List<GeneratedCode> generated) throws IOException {
    Map<String, String> sources = new HashMap<>();
    sources.put(
        "com/acme/Text.java",
        "package com.acme; public class Text { public static String mask(String s, int n) { return s; } }");
    generated.forEach(code -> sources.putAll(code.sources()));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8"));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey());
      MoreFiles.createParentDirectories(file);
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
  }
}
