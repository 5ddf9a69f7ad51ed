package dev.millrace.plan;

import java.util.List;

/**
 * A user's public static method, declared with {@code function}.
 *
 * @param owner the canonical name of its class
 */
public record JavaFunction(
    String name, List<Type> parameters, Type result, String owner, String method) {}
