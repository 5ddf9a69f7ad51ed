package dev.millrace.codegen.expression;

import com.palantir.javapoet.TypeName;

/** A local variable or parameter of the method that is being written. */
public record Local(TypeName type, String name) {}
