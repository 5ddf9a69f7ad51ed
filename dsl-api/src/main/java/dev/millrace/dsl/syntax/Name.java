package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import java.util.Locale;

/** A name, without back quotes. */
public record Name(String text, Span span) implements Node {
  /** Returns the form in which two spellings of one name are equal. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The name with its letter case folded. */
  public String key() {
    return fold(text);
  }
}
