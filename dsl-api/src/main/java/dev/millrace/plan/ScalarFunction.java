package dev.millrace.plan;

/**
 * A built-in function and the Java method that computes it. The method takes and returns runtime
 * values, and handles nulls itself.
 *
 * @param owner the qualified name of the method's class
 * @param stateful whether it is an instance method, on an object kept per call site so that a
 *     pattern is compiled once
 */
public record ScalarFunction(String name, String owner, String method, boolean stateful) {}
