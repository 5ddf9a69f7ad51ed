package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;

/**
 * The classes that generated code uses. Codegen itself depends on neither Hadoop nor the runtime.
 */
public final class RuntimeTypes {
  public static final ClassName PATH = ClassName.get("org.apache.hadoop.fs", "Path");
  public static final ClassName PARTITIONING = of("shuffle", "Partitioning");

  static final ClassName WRITABLE = ClassName.get("org.apache.hadoop.io", "Writable");
  static final ClassName NULL_WRITABLE = ClassName.get("org.apache.hadoop.io", "NullWritable");

  /** Every task inherits it as a member class. */
  static final ClassName CONTEXT = ClassName.get("", "Context");

  static final ClassName VALUE = of("value", "Value");
  static final ClassName ROW = of("row", "Row");
  static final ClassName BOUNDS = of("io", "Bounds");
  static final ClassName FOLDABLE = of("fold", "Foldable");
  static final ClassName FOLDS = of("fold", "Folds");
  static final ClassName SHUFFLE_KEY = of("shuffle", "ShuffleKey");
  static final ClassName SIDES = of("shuffle", "Sides");
  static final ClassName ROW_MAPPER = of("task", "RowMapper");
  static final ClassName ROW_REDUCER = of("task", "RowReducer");

  private RuntimeTypes() {}

  /** Returns a class of one of the runtime's packages. */
  public static ClassName of(String subpackage, String name) {
    return ClassName.get("dev.millrace.runtime." + subpackage, name);
  }

  static ClassName operator(String name) {
    return of("operator", name);
  }
}
