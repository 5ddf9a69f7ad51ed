package dev.millrace.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The direction of dependencies, as docs/architecture.md gives it. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.millrace");

  private static final List<String> ANYWHERE = List.of("java..", "javax..", "org.jspecify..");

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      runtime => runtime org.apache.hadoop org.slf4j
      plan    => plan
      dsl     => dsl plan org.antlr com.google.common
      api     => api dsl plan com.google.common
      planner => planner dsl plan com.google.common com.fasterxml.jackson.core
      codegen => codegen planner dsl plan com.google.common com.palantir.javapoet
      """)
  void usesOnlyWhatItMay(String part, String allowed) {
    Stream<String> packages = Arrays.stream(allowed.split(" ", -1)).map(ArchitectureTest::tree);
    classes()
        .that()
        .resideInAPackage(tree(part))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Stream.concat(packages, ANYWHERE.stream()).toArray(String[]::new))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      formats  => plan dsl api planner codegen launcher cli
      launcher => cli
      planner  => java.nio.file
      """)
  void leavesAlone(String part, String forbidden) {
    String[] packages =
        Arrays.stream(forbidden.split(" ", -1)).map(ArchitectureTest::tree).toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(tree(part))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.millrace.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  private static String tree(String name) {
    return (name.contains(".") ? name : "dev.millrace." + name) + "..";
  }
}
