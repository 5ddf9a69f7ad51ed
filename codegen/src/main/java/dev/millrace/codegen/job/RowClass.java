package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.plan.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The Java names of a generated row class and its columns. */
final class RowClass {
  private final ClassName type;
  private final String noun;
  private final Map<String, Type> columns;
  private final Map<String, String> fields = new HashMap<>();
  private final NameScope names = new NameScope();

  /**
   * Names the columns.
   *
   * @param noun what a variable that holds such a row is called
   */
  RowClass(ClassName type, String noun, Map<String, Type> columns) {
    this.type = type;
    this.noun = noun;
    this.columns = columns;
    columns
        .keySet()
        .forEach(column -> fields.put(column, names.allocate(JavaNames.variable(column))));
  }

  ClassName type() {
    return type;
  }

  String noun() {
    return noun;
  }

  Map<String, Type> columns() {
    return columns;
  }

  String field(String column) {
    return Objects.requireNonNull(fields.get(column), column);
  }

  /** Returns a name for a method's parameter that hides no field. */
  String parameter(String wanted) {
    return names.nested().allocate(wanted);
  }
}
