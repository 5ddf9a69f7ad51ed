package dev.millrace.codegen.expression;

import com.palantir.javapoet.ClassName;

/** Names the classes that generated expressions call. */
final class Functions {
  static final ClassName GENERAL = named("General");
  static final ClassName CASTS = named("Casts");
  static final ClassName COMPARISONS = named("Comparisons");
  static final ClassName JAVA_FUNCTIONS = named("JavaFunctions");

  private Functions() {}

  static ClassName named(String simpleName) {
    return ClassName.get("dev.millrace.runtime.function", simpleName);
  }

  /** A nested class is taken for a top-level one, as both are imported alike. */
  static ClassName owner(String canonicalName) {
    int dot = canonicalName.lastIndexOf('.');
    return ClassName.get(
        canonicalName.substring(0, Math.max(dot, 0)), canonicalName.substring(dot + 1));
  }
}
