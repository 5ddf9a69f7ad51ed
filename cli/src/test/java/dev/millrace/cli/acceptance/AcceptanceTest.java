package dev.millrace.cli.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the files in {@code src/test/resources/cases}, whose README describes them. */
class AcceptanceTest {
  private static final Path CASES = Path.of("src", "test", "resources", "cases");
  private static final Path WORK = Path.of("target", "cases").toAbsolutePath();

  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : new TreeSet<>(MoreFiles.listFiles(CASES))) {
      if (MoreFiles.getFileExtension(file).equals("cases")) {
        Case.readAll(file).stream()
            .filter(spec -> spec.name().contains(System.getProperty("cases", "")))
            .forEachOrdered(spec -> addRuns(spec, tests));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void addRuns(Case spec, List<DynamicTest> tests) {
    for (String mode : orElse(spec.arguments("only"), "default", "split")) {
      for (String variant : orElse(spec.arguments("each"), "")) {
        String name = (spec.name() + " " + mode + " " + variant).strip();
        tests.add(DynamicTest.dynamicTest(name, () -> run(name, spec, mode, variant)));
      }
    }
  }

  private static void run(String name, Case template, String mode, String variant)
      throws IOException, InterruptedException {
    boolean mayRefuse = variant.endsWith("?");
    Case spec = template.with(variant.substring(0, variant.length() - (mayRefuse ? 1 : 0)));
    Path folder = Files.createTempDirectory(Files.createDirectories(WORK), "run");
    try {
      new Verdict(spec, new Call(spec, mode.equals("split"), folder), mayRefuse).check();
    } catch (AssertionError e) {
      throw new AssertionError(name + ", in " + folder + ": " + e.getMessage(), e);
    }
    MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  private static List<String> orElse(List<String> given, String... usual) {
    return given.isEmpty() ? List.of(usual) : given;
  }
}
