package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import java.util.Optional;

/**
 * How to read a column.
 *
 * @param code an expression without effects, safe as a receiver
 * @param local the variable that the code needs, which is passed on to helper methods
 */
public record Access(CodeBlock code, Optional<Local> local) {}
