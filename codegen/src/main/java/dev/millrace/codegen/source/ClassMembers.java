package dev.millrace.codegen.source;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;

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

  /** Adds everything to the class, after the methods that it already has. */
  public void addTo(TypeSpec.Builder type) {
    type.addFields(fields).addMethods(methods);
  }
}
