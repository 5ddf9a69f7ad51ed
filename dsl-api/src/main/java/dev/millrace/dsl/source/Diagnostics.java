package dev.millrace.dsl.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Collects a file's errors, so that one does not hide the next. */
public final class Diagnostics {
  private final Set<Diagnostic> errors = new LinkedHashSet<>();

  /** Records an error and carries on, unless there are too many by now. */
  public void report(Problem problem) {
    problem.diagnostic().ifPresent(errors::add);
    if (errors.size() >= Limits.ERRORS) {
      throwIfAny();
    }
  }

  /** Returns the result of the work, or records its {@link Problem} and returns nothing. */
  public <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (Problem problem) {
      report(problem);
      return Optional.empty();
    }
  }

  /** Converts every item, and only then gives up if any of them had a problem. */
  public <S, T> List<T> all(List<S> items, Function<S, T> convert) {
    List<T> results = new ArrayList<>();
    for (S item : items) {
      attempt(() -> convert.apply(item)).ifPresent(results::add);
    }
    if (results.size() < items.size()) {
      throw Problem.alreadyReported();
    }
    return List.copyOf(results);
  }

  /** Whether no error has been recorded. */
  public boolean isEmpty() {
    return errors.isEmpty();
  }

  /** Throws a {@link CompileException} if any error has been recorded. */
  public void throwIfAny() {
    throwIfAny(List.of());
  }

  /** As {@link #throwIfAny()}, with notes below the errors. */
  public void throwIfAny(List<String> notes) {
    if (!errors.isEmpty()) {
      Comparator<Span> byPlace =
          Comparator.comparing(Span::file).thenComparing(Span::line).thenComparing(Span::column);
      throw new CompileException(
          errors.stream().sorted(Comparator.comparing(Diagnostic::span, byPlace)).toList(), notes);
    }
  }
}
