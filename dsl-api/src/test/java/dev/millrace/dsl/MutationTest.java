package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.plan.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damaged text gives either a plan, which survives printing, or diagnostics: never a crash. */
class MutationTest {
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

  @Test
  void mutatedTextGivesDiagnosticsOrAPlan() {
    List<String> original =
        TOKEN.matcher(Pipes.resource("everything.pipe")).results().map(MatchResult::group).toList();
    List<String> vocabulary =
        Stream.of(original, ODDITIES, Catalog.names(), Words.RESERVED)
            .flatMap(List::stream)
            .toList();
    Random random = new Random(Long.getLong("millrace.seed", 1));
    int runs = Integer.getInteger("millrace.mutations", 2000);
    int compiled = 0;
    for (int run = 0; run < runs; run++) {
      List<String> tokens = new ArrayList<>(original);
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        mutate(tokens, vocabulary, random);
      }
      compiled += compiles(String.join(" ", tokens)) ? 1 : 0;
    }
    assertThat(compiled).as("mutants that compile").isBetween(runs / 100, runs / 2);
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

  private static boolean compiles(String text) {
    Program program;
    try {
      program = Pipes.compile("t.pipe", text);
    } catch (CompileException e) {
      assertThat(e.getMessage()).as(text).matches("(?s)t\\.pipe:\\d+:\\d+: error: .*\\^.*");
      return false;
    } catch (RuntimeException e) {
      throw new AssertionError(text, e);
    }
    assertThat(Pipes.compile("t.pipe", Pipes.reprinted(text))).as(text).isEqualTo(program);
    return true;
  }
}
