package dev.millrace.maven;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The committed copy of everything that the build generates. */
record Review(GeneratedFolder committed, List<GeneratedFolder> generated) {
  private static final int CONTEXT_LINES = 3;
  private static final int MOST_LINES = 200;

  /** Returns how many files were written or deleted. */
  int update() throws IOException {
    return committed.update(current());
  }

  /** Fails with a diff unless the copy is up to date. */
  void verify() throws IOException {
    Map<String, String> old = committed.read();
    Map<String, String> fresh = current();
    // Plans come first: they are short, and say why the code changed.
    List<String> diff =
        Sets.union(old.keySet(), fresh.keySet()).stream()
            .sorted(
                Comparator.comparing((String name) -> !name.endsWith(GeneratedFolder.PLAN_SUFFIX))
                    .thenComparing(name -> name))
            .flatMap(
                name ->
                    diff(name, old.getOrDefault(name, ""), fresh.getOrDefault(name, "")).stream())
            .toList();
    if (!diff.isEmpty()) {
      int more = diff.size() - MOST_LINES;
      throw new BuildFailure(
          committed.root()
              + " is out of date; run 'mvn millrace:update-review' and commit the result\n"
              + diff.stream().limit(MOST_LINES).collect(Collectors.joining("\n"))
              + (more > 0 ? "\n... and " + more + " more lines" : ""));
    }
  }

  private static List<String> diff(String name, String old, String fresh) {
    List<String> before = old.lines().toList();
    return UnifiedDiffUtils.generateUnifiedDiff(
        "committed/" + name,
        "generated/" + name,
        before,
        DiffUtils.diff(before, fresh.lines().toList()),
        CONTEXT_LINES);
  }

  private Map<String, String> current() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (GeneratedFolder folder : generated) {
      files.putAll(folder.read());
    }
    return files;
  }
}
