package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.SideTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the class of a job: its tasks first, since they are what a reviewer looks for. */
public final class JobWriter {
  private JobWriter() {}

  /** Returns the class, for a pipeline from this file. */
  public static TypeSpec write(JobTypes types, String file) {
    Job job = types.job();
    TypeSpec.Builder outer =
        TypeSpec.classBuilder(types.outer())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc(Prose.javadoc(summary(job, file)))
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    for (SideTable table : job.sideTables()) {
      outer.addType(
          new MapperWriter(types, table.mapper(), Optional.of(new KeyLayout(List.of(table.key()))))
              .write());
    }
    for (MapTask mapper : job.mappers()) {
      outer.addType(new MapperWriter(types, mapper, job.reducer().map(ReduceTask::key)).write());
    }
    job.reducer().ifPresent(reducer -> outer.addType(new ReducerWriter(types, reducer).write()));
    types.namedKeys().forEach(key -> outer.addType(KeyWriter.write(types, key)));
    job.allMappers()
        .forEach(mapper -> outer.addType(RowWriter.input(types.inputRow(mapper), mapper)));
    types
        .namedRows()
        .forEach(layout -> outer.addType(RowWriter.of(types.rowClass(layout), layout)));
    return outer.build();
  }

  private static List<String> summary(Job job, String file) {
    List<String> paragraphs = new ArrayList<>();
    String products =
        job.products().stream()
            .map(product -> Phrases.of(product.dataset()))
            .collect(Collectors.joining(", "));
    paragraphs.add(
        "The job \"" + job.name() + "\" of " + file + ", which writes " + products + ".");
    job.decisions().stream()
        .sorted(Comparator.comparingInt(decision -> decision.origin().line()))
        .map(decision -> "Line " + decision.origin().line() + ": " + decision.reason())
        .distinct()
        .forEach(paragraphs::add);
    if (!job.otherwise().isEmpty()) {
      String others =
          job.otherwise().stream()
              .map(other -> "\"" + other.name() + "\"")
              .collect(Collectors.joining(", "));
      paragraphs.add(
          "If " + Phrases.whenReplaced(job) + ", the driver runs " + others + " instead.");
    }
    return paragraphs;
  }

  static TypeSpec.Builder nestedClass(ClassName name, String javadoc) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(Prose.javadoc(javadoc));
  }

  static MethodSpec.Builder override(String name, Modifier access) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(access);
  }
}
