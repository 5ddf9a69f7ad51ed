package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.parse.PipeLexer;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.plan.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Lists of words that are kept apart from the grammar must agree with it. */
class KeywordsTest {
  private static final List<String> KEYWORDS =
      IntStream.rangeClosed(1, PipeLexer.VOCABULARY.getMaxTokenType())
          .mapToObj(PipeLexer.VOCABULARY::getLiteralName)
          .filter(literal -> literal != null && literal.matches("'[a-z_]+'"))
          .map(literal -> literal.replace("'", ""))
          .toList();

  @Test
  void exactlyTheReservedWordsCannotNameAColumn() {
    assertThat(KEYWORDS.stream().filter(KeywordsTest::isRefusedAsAName))
        .containsExactlyInAnyOrderElementsOf(Words.RESERVED);
  }

  private static boolean isRefusedAsAName(String word) {
    try {
      var unused =
          Pipes.compile(
              "t.pipe",
              "table t(@: int) from t | filter @ > 0 | sort by @ | aggregate n = sum(@) per @"
                  .replace("@", word));
      return false;
    } catch (CompileException e) {
      return true;
    }
  }

  @Test
  void theEditorGrammarKnowsEveryKeywordTypeFormatAndFunction() throws IOException {
    String grammar = Files.readString(Path.of("../editors/pipe.tmLanguage.json"));
    List<String> types = Stream.of(Type.Kind.values()).map(kind -> Name.fold(kind.name())).toList();

    assertThat(
            words(
                grammar,
                "keyword.control.pipe",
                "keyword.operator.word.pipe",
                "constant.language.pipe"))
        .containsExactlyInAnyOrderElementsOf(
            KEYWORDS.stream().filter(word -> !types.contains(word)).toList());
    assertThat(words(grammar, "storage.type.pipe")).containsExactlyInAnyOrderElementsOf(types);
    assertThat(words(grammar, "support.class.format.pipe"))
        .containsExactlyInAnyOrderElementsOf(Words.FORMATS);
    assertThat(words(grammar, "support.function.pipe"))
        .containsExactlyInAnyOrderElementsOf(Catalog.names());
  }

  private static List<String> words(String grammar, String... scopes) {
    List<String> words = new ArrayList<>();
    for (String scope : scopes) {
      Matcher rule =
          Pattern.compile(Pattern.quote(scope) + "\",\\s*\"match\": \".*?\\(([a-z0-9_|]+)\\)")
              .matcher(grammar);
      assertThat(rule.find()).as(scope).isTrue();
      words.addAll(List.of(rule.group(1).split("\\|", -1)));
    }
    return words;
  }
}
