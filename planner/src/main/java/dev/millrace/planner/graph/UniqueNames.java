package dev.millrace.planner.graph;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Keeps names apart, in any letter case, by numbering only those that clash. */
public final class UniqueNames {
  private final Set<String> taken = new HashSet<>();
  private final String separator;

  /** Creates a set of names in which {@code separator} precedes a number. */
  public UniqueNames(String separator) {
    this.separator = separator;
  }

  /** Returns the name if it is free, and else claims the other. */
  public String claim(String wanted, String otherwise) {
    return claim(taken.contains(wanted.toLowerCase(Locale.ROOT)) ? otherwise : wanted);
  }

  /** Returns the name, or the first numbered form of it that is free. */
  public String claim(String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + separator + number;
    }
    return name;
  }
}
