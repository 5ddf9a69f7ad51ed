package dev.millrace.codegen.source;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The fields and helper methods that a generated class gathers while its code is written. */
public final class ClassMembers {
  /** Members of {@code Object} and of the runtime's mapper and reducer. */
  private static final List<String> INHERITED =
      List.of(
          "task",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  private final NameScope names = new NameScope();
  private final List<FieldSpec> fields = new ArrayList<>();
  private final List<MethodSpec> methods = new ArrayList<>();
  private final Map<String, ClassMembers> innerClasses = new LinkedHashMap<>();

  /** Creates an empty collection. */
  public ClassMembers() {
    INHERITED.forEach(names::allocate);
  }

  /** The scope of the class, which fields and methods share. */
  public NameScope names() {
    return names;
  }

  /** Adds a field, whose initialiser may use those added before it. */
  public void add(FieldSpec field) {
    fields.add(field);
  }

  /** Adds a method. */
  public void add(MethodSpec method) {
    methods.add(method);
  }

  /** Adds a private inner class, and returns what gathers its members. */
  public ClassMembers addInnerClass(String name) {
    ClassMembers inner = new ClassMembers();
    innerClasses.put(name, inner);
    return inner;
  }

  /** Adds everything to the class, after the methods that it already has. */
  public void addTo(TypeSpec.Builder type) {
    type.addFields(fields).addMethods(methods);
    innerClasses.forEach(
        (name, members) -> {
          TypeSpec.Builder inner =
              TypeSpec.classBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.FINAL);
          members.addTo(inner);
          type.addType(inner.build());
        });
  }
}
