package dev.millrace.dsl.source;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words the hint for a name that is not known. */
public final class Suggestions {
  private static final int MOST_LISTED = 12;
  private static final int LONGEST_COMPARED = 200;

  private Suggestions() {}

  /** Proposes the closest name if one is close, and otherwise lists them as "the {@code kinds}". */
  public static String forName(String wrong, Collection<String> known, String kinds) {
    return didYouMean(wrong, known)
        .orElseGet(() -> known.isEmpty() ? "" : "the " + kinds + " are " + list(known));
  }

  /** Proposes the name that is a slip of the fingers away, if there is one. */
  public static Optional<String> didYouMean(String wrong, Collection<String> known) {
    if (wrong.length() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    String typed = wrong.toLowerCase(Locale.ROOT);
    String best = null;
    int least = Math.min(3, (typed.length() + 1) / 3) + 1;
    for (String name : known) {
      if (Math.abs(name.length() - typed.length()) < least) {
        int edits = distance(typed, name.toLowerCase(Locale.ROOT));
        if (edits < least) {
          least = edits;
          best = name;
        }
      }
    }
    return Optional.ofNullable(best).map(name -> "did you mean '" + name + "'?");
  }

  /** Lists names, leaving out the end of a long list. */
  public static String list(Collection<String> names) {
    String shown = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    int more = names.size() - MOST_LISTED;
    return more > 0 ? shown + " and " + more + " more" : shown;
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
