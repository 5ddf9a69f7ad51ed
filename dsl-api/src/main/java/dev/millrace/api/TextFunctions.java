package dev.millrace.api;

/** The built-in functions of strings. Positions count code points, from 1. */
public final class TextFunctions {
  private TextFunctions() {}

  /** Returns the number of code points. */
  public static Expr<Integer> length(Expr<String> text) {
    return Expr.call("length", text);
  }

  /** Returns the text in lower case. */
  public static Expr<String> lower(Expr<String> text) {
    return Expr.call("lower", text);
  }

  /** Returns the text in upper case. */
  public static Expr<String> upper(Expr<String> text) {
    return Expr.call("upper", text);
  }

  /** Removes outer spaces. */
  public static Expr<String> trim(Expr<String> text) {
    return Expr.call("trim", text);
  }

  /** Returns the text from a position on. */
  public static Expr<String> substring(Expr<String> text, Expr<? extends Number> from) {
    return Expr.call("substring", text, from);
  }

  /** Returns the text from a position on. */
  public static Expr<String> substring(Expr<String> text, long from) {
    return substring(text, Expr.constant(from));
  }

  /** Returns {@code length} code points from a position on. */
  public static Expr<String> substring(
      Expr<String> text, Expr<? extends Number> from, Expr<? extends Number> length) {
    return Expr.call("substring", text, from, length);
  }

  /** Returns {@code length} code points from a position on. */
  public static Expr<String> substring(Expr<String> text, long from, long length) {
    return substring(text, Expr.constant(from), Expr.constant(length));
  }

  /** Joins strings, skipping nulls. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static Expr<String> concat(Expr<String>... parts) {
    return Expr.call("concat", parts);
  }

  /** Replaces every occurrence of {@code old}. */
  public static Expr<String> replace(
      Expr<String> text, Expr<String> old, Expr<String> replacement) {
    return Expr.call("replace", text, old, replacement);
  }

  /** Replaces every occurrence of {@code old}. */
  public static Expr<String> replace(Expr<String> text, String old, String replacement) {
    return replace(text, Expr.constant(old), Expr.constant(replacement));
  }

  /** Tests the start of the text. */
  public static Expr<Boolean> startsWith(Expr<String> text, Expr<String> prefix) {
    return Expr.call("starts_with", text, prefix);
  }

  /** Tests the start of the text. */
  public static Expr<Boolean> startsWith(Expr<String> text, String prefix) {
    return startsWith(text, Expr.constant(prefix));
  }

  /** Tests the end of the text. */
  public static Expr<Boolean> endsWith(Expr<String> text, Expr<String> suffix) {
    return Expr.call("ends_with", text, suffix);
  }

  /** Tests the end of the text. */
  public static Expr<Boolean> endsWith(Expr<String> text, String suffix) {
    return endsWith(text, Expr.constant(suffix));
  }

  /** Tests whether {@code part} occurs. */
  public static Expr<Boolean> contains(Expr<String> text, Expr<String> part) {
    return Expr.call("contains", text, part);
  }

  /** Tests whether {@code part} occurs. */
  public static Expr<Boolean> contains(Expr<String> text, String part) {
    return contains(text, Expr.constant(part));
  }

  /** Returns the first position of {@code part}, or 0. */
  public static Expr<Integer> strpos(Expr<String> text, Expr<String> part) {
    return Expr.call("strpos", text, part);
  }

  /** Returns the first position of {@code part}, or 0. */
  public static Expr<Integer> strpos(Expr<String> text, String part) {
    return strpos(text, Expr.constant(part));
  }

  /** Fills on the left, or cuts, to a length. */
  public static Expr<String> lpad(
      Expr<String> text, Expr<? extends Number> length, Expr<String> filler) {
    return Expr.call("lpad", text, length, filler);
  }

  /** Fills on the left, or cuts, to a length. */
  public static Expr<String> lpad(Expr<String> text, long length, String filler) {
    return lpad(text, Expr.constant(length), Expr.constant(filler));
  }

  /** Fills on the right, or cuts, to a length. */
  public static Expr<String> rpad(
      Expr<String> text, Expr<? extends Number> length, Expr<String> filler) {
    return Expr.call("rpad", text, length, filler);
  }

  /** Fills on the right, or cuts, to a length. */
  public static Expr<String> rpad(Expr<String> text, long length, String filler) {
    return rpad(text, Expr.constant(length), Expr.constant(filler));
  }

  /** Returns the MD5 digest in hexadecimal. */
  public static Expr<String> md5(Expr<String> text) {
    return Expr.call("md5", text);
  }

  /** Returns one of the pieces between separators. */
  public static Expr<String> splitPart(
      Expr<String> text, Expr<String> separator, Expr<? extends Number> number) {
    return Expr.call("split_part", text, separator, number);
  }

  /** Returns one of the pieces between separators. */
  public static Expr<String> splitPart(Expr<String> text, String separator, long number) {
    return splitPart(text, Expr.constant(separator), Expr.constant(number));
  }

  /** Tests whether the regex matches anywhere. */
  public static Expr<Boolean> regexpLike(Expr<String> text, Expr<String> regex) {
    return Expr.call("regexp_like", text, regex);
  }

  /** Tests whether the regex matches anywhere. */
  public static Expr<Boolean> regexpLike(Expr<String> text, String regex) {
    return regexpLike(text, Expr.constant(regex));
  }

  /** Returns a group of the first match, or null. */
  public static Expr<String> regexpExtract(
      Expr<String> text, Expr<String> regex, Expr<? extends Number> group) {
    return Expr.call("regexp_extract", text, regex, group);
  }

  /** Returns a group of the first match, or null. */
  public static Expr<String> regexpExtract(Expr<String> text, String regex, long group) {
    return regexpExtract(text, Expr.constant(regex), Expr.constant(group));
  }

  /** Replaces every match; {@code $1} is its first group. */
  public static Expr<String> regexpReplace(
      Expr<String> text, Expr<String> regex, Expr<String> replacement) {
    return Expr.call("regexp_replace", text, regex, replacement);
  }

  /** Replaces every match; {@code $1} is its first group. */
  public static Expr<String> regexpReplace(Expr<String> text, String regex, String replacement) {
    return regexpReplace(text, Expr.constant(regex), Expr.constant(replacement));
  }

  /** Returns the value at a path such as {@code $.a.b[0]}. */
  public static Expr<String> jsonGet(Expr<String> json, Expr<String> path) {
    return Expr.call("json_get", json, path);
  }

  /** Returns the value at a path such as {@code $.a.b[0]}. */
  public static Expr<String> jsonGet(Expr<String> json, String path) {
    return jsonGet(json, Expr.constant(path));
  }

  /** Gives the pieces between matches, for {@link Rows#explode}. */
  public static Expr<String> split(Expr<String> text, Expr<String> regex) {
    return Expr.call("split", text, regex);
  }

  /** Gives the pieces between matches, for {@link Rows#explode}. */
  public static Expr<String> split(Expr<String> text, String regex) {
    return split(text, Expr.constant(regex));
  }

  /** Gives the items of an array, for {@link Rows#explode}. */
  public static Expr<String> jsonItems(Expr<String> json) {
    return Expr.call("json_items", json);
  }
}
