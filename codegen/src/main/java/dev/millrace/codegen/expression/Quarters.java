package dev.millrace.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.millrace.codegen.source.ClassMembers;
import dev.millrace.codegen.source.JavaNames;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Houses helper methods. A class file has room for 65,535 names and constants, so the helpers of a
 * huge pipeline overflow into inner classes, each of which has as much room again.
 */
final class Quarters {
  /** Code of this weight needs at most about a quarter of that room. */
  private static final int CLASS_WEIGHT = 60_000;

  private final ClassMembers outer;
  private ClassMembers current;
  private String qualifier = "";
  private int weight;
  private int innerClasses;

  Quarters(ClassMembers outer) {
    this.outer = outer;
    current = outer;
  }

  /** Adds a method and the fields that only it uses, and returns the name to call it by. */
  String add(MethodSpec method, Code body, FieldSpec... ownFields) {
    if (weight > CLASS_WEIGHT) {
      openInnerClass();
    }
    weight += body.weight();
    Stream.of(ownFields).forEach(current::add);
    current.add(method);
    return qualifier + method.name();
  }

  private void openInnerClass() {
    String field = outer.names().allocate("moreHelpers" + ++innerClasses);
    ClassName type = ClassName.get("", JavaNames.type(field));
    outer.add(
        FieldSpec.builder(type, field, Modifier.PRIVATE, Modifier.FINAL)
            .initializer("new $T()", type)
            .build());
    current = outer.addInnerClass(type.simpleName());
    qualifier = field + ".";
    weight = 0;
  }
}
