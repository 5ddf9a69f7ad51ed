package dev.millrace.codegen;

import java.util.Map;

/**
 * The source of one pipeline.
 *
 * @param driverClass the qualified name of the class that runs it
 * @param sources each file's text, by its path below the source root
 */
public record GeneratedCode(String driverClass, Map<String, String> sources) {}
