package dev.millrace.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class StringsTest {
  private final Like like = new Like();
  private final Regex regex = new Regex();

  @Provide
  Arbitrary<String> texts() {
    return joined(25, "a", "a", "b", "é", "😀", "\n", "_");
  }

  @Provide
  Arbitrary<String> parts() {
    return joined(3, "a", "b", "😀");
  }

  @Provide
  Arbitrary<String> likePatterns() {
    return joined(6, "a", "b", "😀", "%", "%", "_");
  }

  @Property(tries = 5000)
  void likeAgreesWithARegex(@ForAll("texts") String text, @ForAll("likePatterns") String pattern) {
    boolean expected = text.matches("(?s)" + pattern.replace("_", ".").replace("%", ".*"));
    assertThat(like.like(slice(text), slice(pattern)).isTrue()).isEqualTo(expected);
  }

  @Property(tries = 3000)
  void searchesAgreeWithJava(@ForAll("texts") String text, @ForAll("parts") String part) {
    int at = text.indexOf(part);
    assertThat(Strings.strpos(slice(text), slice(part)).get())
        .isEqualTo(at < 0 ? 0 : text.codePointCount(0, at) + 1);
    assertThat(Strings.startsWith(slice(text), slice(part)).isTrue())
        .isEqualTo(text.startsWith(part));
    assertThat(Strings.endsWith(StringValue.of(text), slice(part)).isTrue())
        .isEqualTo(text.endsWith(part));
    assertThat(Strings.contains(StringValue.of(text), slice(part)).isTrue()).isEqualTo(at >= 0);
    assertThat(Strings.replace(slice(text), slice(part), slice("$1")).text())
        .isEqualTo(part.isEmpty() ? text : text.replace(part, "$1"));
  }

  @Property
  void aLiteralSplitsAsTheSameRegexDoes(
      @ForAll("texts") String text, @ForAll("parts") String part) {
    assertThat(pieces(text, part)).isEqualTo(pieces(text, "(?:" + part + ")"));
  }

  @Test
  void splitKeepsEmptyPieces() {
    assertThat(pieces(" a  b ", " ")).containsExactly("", "a", "", "b", "");
    assertThat(pieces("a.b", "\\.")).containsExactly("a", "b");
    assertThat(pieces("a1😀22", "\\d+")).containsExactly("a", "😀", "");
    assertThat(pieces("a😀", "")).containsExactly("a", "😀");
    assertThat(regex.split(new StringValue(), slice(" "))).isEmpty();
  }

  @Test
  void regexesFailWithTheirCause() {
    assertThatThrownBy(() -> regex.regexpLike(slice("a"), slice("(")))
        .hasMessage("the regex \"(\" is not valid: Unclosed group");
    assertThatThrownBy(() -> regex.regexpExtract(slice("a"), slice("(a)"), LongValue.of(2)))
        .hasMessage("the regex \"(a)\" has no group 2");
    assertThatThrownBy(() -> regex.regexpReplace(slice("a"), slice("a"), slice("$1")))
        .hasMessage("the replacement \"$1\" is not valid: No group 1");
    assertThatThrownBy(() -> regex.regexpLike(slice("ab".repeat(500_000)), slice("^(a|b)*$")))
        .isInstanceOf(ValueException.class)
        .hasMessageContaining("repeats a group too often");
  }

  @Test
  void anEmptyMatchNeverCutsACharacter() {
    assertThat(regex.regexpReplace(slice("😀a"), slice("x*"), slice("-")).text())
        .isEqualTo("-😀-a-");
  }

  @Test
  void paddingNeedsAFillerAndABoundedLength() {
    assertThat(Strings.lpad(slice("a"), LongValue.of(4), slice("😀y")).text()).isEqualTo("😀y😀a");
    assertThatThrownBy(() -> Strings.lpad(slice("a"), LongValue.of(4), slice("")))
        .hasMessage("lpad(\"a\", 4, \"\") has nothing to fill with");
    assertThatThrownBy(() -> Strings.rpad(slice("a"), LongValue.of(Long.MAX_VALUE), slice("x")))
        .hasMessageEndingWith("would be too long");
  }

  @Test
  void hashesNeverChange() {
    List<Value> values =
        List.of(
            LongValue.of(1),
            DecimalValue.of("19.90"),
            DoubleValue.of(0.5),
            slice("a longer text"),
            DateValue.of("2026-01-16"),
            new LongValue());
    assertThat(General.hash(values.toArray(Value[]::new)).get()).isEqualTo(1177155260123379206L);
    assertThat(General.hash(DecimalValue.of("7.00")).get())
        .isEqualTo(General.hash(LongValue.of(7)).get());
  }

  private List<String> pieces(String text, String pattern) {
    List<String> pieces = new ArrayList<>();
    regex.split(slice(text), slice(pattern)).forEach(piece -> pieces.add(piece.text()));
    return pieces;
  }

  /** A text with other letters around it, as in a reader's buffer. */
  private static StringValue slice(String text) {
    StringValue whole = StringValue.of("ab" + text + "abababab");
    return Texts.slice(whole, 2, whole.end() - 8);
  }

  private static Arbitrary<String> joined(int most, String... pieces) {
    return Arbitraries.of(pieces).list().ofMaxSize(most).map(list -> String.join("", list));
  }
}
