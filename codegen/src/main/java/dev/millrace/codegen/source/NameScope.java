package dev.millrace.codegen.source;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * Hands out unique names. A name in a nested scope neither hides one of an outer scope nor is
 * handed out there later, but scopes side by side may share names.
 */
public final class NameScope {
  private final @Nullable NameScope parent;
  private final boolean ignoresCase;
  private final Set<String> own = new HashSet<>();
  private final Set<String> ofNested = new HashSet<>();

  /** Creates an outermost scope. */
  public NameScope() {
    this(null, false);
  }

  private NameScope(@Nullable NameScope parent, boolean ignoresCase) {
    this.parent = parent;
    this.ignoresCase = ignoresCase;
  }

  /** Returns a scope for the names of files, which some file systems do not tell apart by case. */
  public static NameScope ignoringCase() {
    return new NameScope(null, true);
  }

  /** Returns a scope within this one. */
  public NameScope nested() {
    return new NameScope(this, ignoresCase);
  }

  /** Takes the first of these names that is free, or else the last with a number after it. */
  public String allocate(String wanted, String... alternatives) {
    String name = legal(wanted);
    for (int index = 0; index < alternatives.length && !isFree(name); index++) {
      name = legal(alternatives[index]);
    }
    boolean needsGap = name.equals(name.toUpperCase(Locale.ROOT)) || name.matches(".*\\d");
    String stem = needsGap ? name + "_" : name;
    for (int number = 2; !isFree(name); number++) {
      name = stem + number;
    }
    own.add(key(name));
    for (NameScope outer = parent; outer != null; outer = outer.parent) {
      outer.ofNested.add(key(name));
    }
    return name;
  }

  /** Whether this scope or an outer one has handed out the name. */
  public boolean isVisible(String name) {
    return own.contains(key(name)) || (parent != null && parent.isVisible(name));
  }

  private boolean isFree(String name) {
    return !isVisible(name) && !ofNested.contains(key(name));
  }

  private String key(String name) {
    return ignoresCase ? name.toLowerCase(Locale.ROOT) : name;
  }

  private static String legal(String name) {
    return SourceVersion.isIdentifier(name) && !JavaNames.isReserved(name)
        ? name
        : JavaNames.variable(name);
  }
}
