package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.plan.Expr;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a mapper class. */
final class MapperWriter {
  private final MapTask mapper;
  private final RowClass row;
  private final TaskClass task;
  private final String variable;

  MapperWriter(JobTypes types, MapTask mapper, Optional<KeyLayout> key) {
    this.mapper = mapper;
    this.row = types.inputRow(mapper);
    this.task = new TaskClass(types, key);
    this.variable = task.members().names().allocate(row.noun());
  }

  TypeSpec write() {
    List<Step.Sink> sinks = mapper.branches().stream().map(MapTask.Branch::sink).toList();
    long writes = sinks.stream().filter(Step.Write.class::isInstance).count();
    ClassName keyType =
        writes == 0
            ? RuntimeTypes.SHUFFLE_KEY
            : writes == sinks.size() ? RuntimeTypes.NULL_WRITABLE : RuntimeTypes.WRITABLE;
    TypeSpec.Builder type =
        JobWriter.nestedClass(task.types().mapper(mapper), purpose())
            .superclass(ParameterizedTypeName.get(RuntimeTypes.ROW_MAPPER, row.type(), keyType))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addStatement("super($T.class)", row.type())
                    .build());
    MethodSpec.Builder map =
        TaskClass.writing(
            JobWriter.override("map", Modifier.PROTECTED)
                .addParameter(RuntimeTypes.NULL_WRITABLE, "unused")
                .addParameter(row.type(), variable));
    for (MapTask.Branch branch : mapper.branches()) {
      map.addCode(mapper.branches().size() == 1 ? body(branch) : call(branch));
    }
    type.addMethod(map.build());
    partitionTest().ifPresent(type::addMethod);
    bounds().ifPresent(type::addMethod);
    task.members().addTo(type);
    return type.build();
  }

  private String purpose() {
    String rows =
        mapper.branches().stream()
            .map(branch -> task.types().row(target(branch)).simpleName())
            .distinct()
            .collect(Collectors.joining(" and "));
    return "Reads " + Phrases.of(mapper.source()) + ", and gives " + rows + " rows.";
  }

  private static RowLayout target(MapTask.Branch branch) {
    return branch.sink().fill().row();
  }

  private CodeBlock call(MapTask.Branch branch) {
    String name =
        task.members()
            .names()
            .allocate(JavaNames.variable("to", task.types().row(target(branch)).simpleName()));
    task.members()
        .add(
            TaskClass.writing(
                    MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(row.type(), variable))
                .addCode(body(branch))
                .build());
    return CodeBlock.builder().addStatement("$N($N, context)", name, variable).build();
  }

  private CodeBlock body(MapTask.Branch branch) {
    CodeBlock.Builder code = CodeBlock.builder();
    FlowCode flow =
        new FlowCode(task, code, task.members().names().nested(), Optional.of("return"));
    bind(branch, flow.bindings());
    flow.defer(
        branch.columns().keySet().stream()
            .filter(column -> mapper.deferred().contains(branch.columns().get(column)))
            .toList(),
        variable);
    StepWriter.write(flow, branch.steps(), Optional.empty());
    return code.build();
  }

  private Bindings bind(MapTask.Branch branch, Bindings bindings) {
    branch.columns().forEach((column, name) -> bindings.bind(column, variable, row, name));
    return bindings;
  }

  private Optional<MethodSpec> partitionTest() {
    List<Expr> tests = mapper.branches().stream().map(MapTask.Branch::partitionTest).toList();
    if (tests.contains(Expr.Literal.TRUE)) {
      return Optional.empty();
    }
    Set<String> seen = new HashSet<>();
    Bindings bindings = new Bindings();
    mapper.branches().forEach(branch -> bind(branch, bindings));
    return Optional.of(
        JobWriter.override("readsPartition", Modifier.PUBLIC)
            .returns(boolean.class)
            .addParameter(row.type(), variable)
            .addStatement(
                "return $L",
                tests.stream()
                    .map(test -> task.expressions().isTrue(test, bindings, "partition test"))
                    .filter(test -> seen.add(Prose.text(test)))
                    .collect(CodeBlock.joining("$W|| ")))
            .build());
  }

  private Optional<MethodSpec> bounds() {
    MapTask.Branch branch = mapper.branches().get(0);
    if (mapper.branches().size() > 1 || branch.bounds().isEmpty()) {
      return Optional.empty();
    }
    MethodSpec.Builder method =
        JobWriter.override("describeBounds", Modifier.PUBLIC)
            .addParameter(RuntimeTypes.BOUNDS, "bounds");
    for (Expr.Compare bound : branch.bounds()) {
      CodeBlock column =
          JavaText.string(
              Objects.requireNonNull(branch.columns().get(((Expr.Ref) bound.left()).symbol())));
      List<String> ends =
          switch (bound.operator()) {
            case LT, LE -> List.of("atMost");
            case GT, GE -> List.of("atLeast");
            default -> List.of("atLeast", "atMost");
          };
      ends.forEach(
          end ->
              method.addStatement("bounds.$N($L, $L)", end, column, task.constant(bound.right())));
    }
    return Optional.of(method.build());
  }
}
