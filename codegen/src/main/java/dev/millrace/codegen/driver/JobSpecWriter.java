package dev.millrace.codegen.driver;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.millrace.codegen.job.JobTypes;
import dev.millrace.codegen.job.RuntimeTypes;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.SideTable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the driver's methods that tie each job's classes to its datasets. */
final class JobSpecWriter {
  private static final ClassName JOB_SPEC = DriverWriter.jobClass("JobSpec");

  private final Map<String, JobTypes> jobTypes;
  private final Map<Dataset, String> datasets;
  private final NameScope names;
  private final Map<String, String> methods = new HashMap<>();

  JobSpecWriter(Map<String, JobTypes> jobTypes, Map<Dataset, String> datasets, NameScope names) {
    this.jobTypes = jobTypes;
    this.datasets = datasets;
    this.names = names;
  }

  List<MethodSpec> write(JobGraph graph) {
    graph
        .allJobs()
        .forEach(
            job -> methods.put(job.name(), names.allocate(JavaNames.variable(job.name(), "job"))));
    MethodSpec all =
        MethodSpec.methodBuilder("jobs")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .returns(ParameterizedTypeName.get(ClassName.get(List.class), JOB_SPEC))
            .addStatement("return $T.of($L)", List.class, calls(graph.jobs()))
            .build();
    return Stream.concat(Stream.of(all), graph.allJobs().stream().map(this::method)).toList();
  }

  private CodeBlock calls(List<Job> jobs) {
    return jobs.stream()
        .map(job -> CodeBlock.of("$N()", methods.get(job.name())))
        .collect(CodeBlock.joining(",$W"));
  }

  private MethodSpec method(Job job) {
    JobTypes types = Objects.requireNonNull(jobTypes.get(job.name()));
    CodeBlock.Builder code = CodeBlock.builder().add("job($L)", JavaText.string(job.name()));
    for (SideTable table : job.sideTables()) {
      String method =
          switch (table.kind()) {
            case BROADCAST -> "broadcast";
            case KEY_FILTER -> "keyFilter";
            case OPTIONAL_KEY_FILTER -> "keyFilterIfCheap";
          };
      code.add(
          "\n.$N($T.class, $N,$W$T.class)",
          method,
          types.row(table.key().row()),
          datasets.get(table.mapper().source()),
          types.mapper(table.mapper()));
    }
    job.mappers()
        .forEach(
            mapper ->
                code.add(
                    "\n.map($N, $T.class)", datasets.get(mapper.source()), types.mapper(mapper)));
    job.reducer()
        .ifPresent(
            reducer ->
                code.add(
                    "\n.reduce($>$>\n$T.class,\n$L,\n$T.class)$<$<",
                    types.key(reducer.key()),
                    partitioning(reducer.routing(), types),
                    types.reducer()));
    job.products()
        .forEach(
            product ->
                code.add(
                    "\n.write($T.class, $N)",
                    types.row(product.row()),
                    datasets.get(product.dataset())));
    job.joins()
        .forEach(strategy -> code.add("\n.join($S)", strategy.name().toLowerCase(Locale.ROOT)));
    code.add(job.needsEvenKeys() ? "\n.needsEvenKeys()" : "");
    if (!job.otherwise().isEmpty()) {
      code.add("\n.otherwise($L)", calls(job.otherwise()));
    }
    return MethodSpec.methodBuilder(Objects.requireNonNull(methods.get(job.name())))
        .addModifiers(Modifier.PRIVATE)
        .returns(JOB_SPEC)
        .addStatement("return $L", code.build())
        .build();
  }

  private static CodeBlock partitioning(Routing routing, JobTypes types) {
    CodeBlock.Builder code = CodeBlock.builder().add("$T", RuntimeTypes.PARTITIONING);
    if (routing instanceof Routing.Ranged ranged) {
      return code.add(".ranged($T.class)", types.row(ranged.row())).build();
    } else if (routing instanceof Routing.Salted salted) {
      code.add(".salted()$>$>");
      String verb = "spreading";
      for (Routing.Spread way : salted.ways()) {
        code.add(
            "\n.$N($L)\n.$N($L)",
            verb,
            classes(way.spread(), types),
            way.onlyIfMatched() ? "copyingIfMatched" : "copying",
            classes(way.copied(), types));
        verb = "orSpreading";
      }
      return code.add(salted.demanded() ? "\n.always()$<$<" : "$<$<").build();
    }
    return code.add(
            routing instanceof Routing.Hash
                ? ".hash()"
                : routing instanceof Routing.Range ? ".range()" : ".single()")
        .build();
  }

  private static CodeBlock classes(List<RowLayout> rows, JobTypes types) {
    return rows.stream()
        .map(row -> CodeBlock.of("$T.class", types.row(row)))
        .collect(CodeBlock.joining(",$W"));
  }
}
