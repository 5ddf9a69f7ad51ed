package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.plan.Origin;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The wording of generated comments and names. */
public final class Prose {
  private static final int LINE_WIDTH = 88;
  private static final int QUOTE_WIDTH = 80;

  private Prose() {}

  /** Returns a doc comment of these paragraphs, which may hold any text. */
  public static CodeBlock javadoc(List<String> paragraphs) {
    return CodeBlock.of(
        "$L\n",
        paragraphs.stream()
            .map(paragraph -> wrap(JavaText.javadoc(paragraph)))
            .collect(Collectors.joining("\n\n<p>")));
  }

  /** Returns a doc comment of one paragraph. */
  public static CodeBlock javadoc(String paragraph) {
    return javadoc(List.of(paragraph));
  }

  private static String wrap(String text) {
    StringBuilder wrapped = new StringBuilder();
    int lineStart = 0;
    for (String word : text.split(" ", -1)) {
      if (wrapped.length() > lineStart
          && wrapped.length() - lineStart + word.length() >= LINE_WIDTH) {
        lineStart = wrapped.append('\n').length();
      } else if (!wrapped.isEmpty()) {
        wrapped.append(' ');
      }
      wrapped.append(word);
    }
    return wrapped.toString();
  }

  /** Returns a line comment about the stage at this place. */
  static CodeBlock comment(Origin origin, String text) {
    boolean fits = text.codePointCount(0, text.length()) <= QUOTE_WIDTH;
    String shown =
        fits ? text : text.substring(0, text.offsetByCodePoints(0, QUOTE_WIDTH - 3)) + "...";
    return CodeBlock.of("// line $L: $L\n", origin.line(), JavaText.comment(shown));
  }

  /** Returns code as text. Without a last line break, JavaPoet drops what follows a soft one. */
  static String text(CodeBlock code) {
    return CodeBlock.of("$L\n", code).toString();
  }

  /** Returns the name for one row of {@code orders} or {@code categories}; other names stay. */
  static String singular(String name) {
    if (name.endsWith("ies") && name.length() > 4) {
      return name.substring(0, name.length() - 3) + "y";
    }
    boolean plural =
        name.length() > 3
            && name.endsWith("s")
            && Stream.of("ss", "us", "is", "ses", "xes", "hes").noneMatch(name::endsWith);
    return plural ? name.substring(0, name.length() - 1) : name;
  }
}
