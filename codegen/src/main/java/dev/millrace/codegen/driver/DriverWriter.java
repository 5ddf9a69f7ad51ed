package dev.millrace.codegen.driver;

import com.google.common.collect.Lists;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.job.JobTypes;
import dev.millrace.codegen.job.Prose;
import dev.millrace.codegen.job.RuntimeTypes;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Parameter;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.tree.Plans;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the driver class. */
public final class DriverWriter {
  private static final List<String> RESERVED =
      List.of(
          "input",
          "output",
          "parameter",
          "intermediate",
          "job",
          "jobs",
          "run",
          "runAsTool",
          "main",
          "getConf",
          "setConf",
          "path",
          "value",
          "args",
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  /** The compiler recurses once for each call of a chain. */
  private static final int LONGEST_CHAIN = 100;

  private final JobGraph graph;
  private final ClassName self;
  private final Map<String, JobTypes> jobTypes;
  private final TypeSpec.Builder type;
  private final MethodSpec.Builder constructor =
      MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
  private final List<MethodSpec> setters = new ArrayList<>();
  private final NameScope names = new NameScope();
  private final Map<Dataset, String> datasets = new HashMap<>();

  /** Prepares a driver of this name, for jobs whose classes have been named. */
  public DriverWriter(JobGraph graph, ClassName self, Map<String, JobTypes> jobTypes) {
    this.graph = graph;
    this.self = self;
    this.jobTypes = jobTypes;
    this.type =
        TypeSpec.classBuilder(self)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(jobClass("PipelineDriver"));
    RESERVED.forEach(names::allocate);
  }

  static ClassName jobClass(String name) {
    return RuntimeTypes.of("job", name);
  }

  /** Returns the class. */
  public TypeSpec write(String pipelineName) {
    Program program = graph.program();
    type.addJavadoc(Prose.javadoc("Runs " + program.file() + ", from Java or with hadoop jar."));
    constructor
        .addJavadoc(
            Prose.javadoc("Creates a run with the paths and values that the pipeline states."))
        .addStatement("super($L)", JavaText.string(pipelineName));
    program.tables().forEach(this::input);
    program.outputs().forEach(this::output);
    program.parameters().forEach(this::parameter);
    graph.allJobs().stream()
        .flatMap(job -> job.products().stream())
        .map(Job.Product::dataset)
        .filter(Dataset.Intermediate.class::isInstance)
        .distinct()
        .forEach(
            dataset ->
                datasets.put(
                    dataset,
                    field(
                        "Intermediate",
                        dataset.name(),
                        CodeBlock.of("intermediate($L)", JavaText.string(dataset.name())))));
    type.addMethod(constructor.build())
        .addMethod(
            MethodSpec.methodBuilder("main")
                .addJavadoc(Prose.javadoc("Runs with the options of millrace run."))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(String[].class, "args")
                .addStatement("runAsTool(new $T(), args)", self)
                .build())
        .addMethods(setters);
    return type.addMethods(new JobSpecWriter(jobTypes, datasets, names).write(graph)).build();
  }

  private void input(Table table) {
    List<List<Table.Field>> chains = Lists.partition(table.fields(), LONGEST_CHAIN);
    CodeBlock.Builder code = CodeBlock.builder().add("input($L)", JavaText.string(table.name()));
    code.add(chains.size() == 1 ? columns(table.fields()) : CodeBlock.of(""))
        .add(table.inferred() ? "\n.inferred()" : "")
        .add(storage(table.storage()));
    String field = field("Input", table.name(), code.build());
    if (chains.size() > 1) {
      String method = names.allocate(JavaNames.variable("declare", field));
      MethodSpec.Builder declare = MethodSpec.methodBuilder(method).addModifiers(Modifier.PRIVATE);
      chains.forEach(chain -> declare.addStatement("$N$L", field, columns(chain)));
      constructor.addStatement("$N()", method);
      setters.add(declare.build());
    }
    datasets.put(new Dataset.Input(table), field);
    setter(
        field,
        RuntimeTypes.PATH,
        "path",
        "Sets the file, folder or glob that " + table.name() + " is read from.");
  }

  private static CodeBlock columns(List<Table.Field> fields) {
    return fields.stream()
        .map(
            field ->
                CodeBlock.of(
                    "\n.column($L, $L)",
                    JavaText.string(field.name()),
                    ValueTypes.columnType(field.type())))
        .collect(CodeBlock.joining(""));
  }

  private void output(Program.Output output) {
    String field =
        field(
            "Output",
            output.name(),
            CodeBlock.of(
                "output($L)$L", JavaText.string(output.name()), storage(output.storage())));
    datasets.put(new Dataset.Output(output.name()), field);
    setter(
        field,
        RuntimeTypes.PATH,
        "path",
        "Sets the folder that " + output.name() + " is written to.");
  }

  private static CodeBlock storage(Storage storage) {
    CodeBlock.Builder code = CodeBlock.builder();
    storage.path().ifPresent(path -> code.add("\n.at($L)", JavaText.string(path)));
    storage.format().ifPresent(format -> code.add("\n.format($L)", JavaText.string(format)));
    storage
        .options()
        .forEach(
            (name, value) ->
                code.add("\n.option($L, $L)", JavaText.string(name), JavaText.string(value)));
    if (!storage.partitionColumns().isEmpty()) {
      code.add(
          "\n.partitionedBy($L)",
          storage.partitionColumns().stream()
              .map(JavaText::string)
              .collect(CodeBlock.joining(", ")));
    }
    return code.build();
  }

  private void parameter(Parameter parameter) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "parameter($L, $L)",
                JavaText.string(parameter.name()),
                ValueTypes.columnType(parameter.type()));
    parameter
        .defaultValue()
        .ifPresent(
            literal ->
                code.add(
                    literal.value() == null
                        ? CodeBlock.of("$Z.byDefaultNull()")
                        : CodeBlock.of(
                            "$Z.byDefault($L)", JavaText.string(text(literal.value())))));
    code.add(isCount(parameter) ? "$Z.nonNegative()" : "");
    setter(
        field("Parameter", parameter.name(), code.build()),
        javaType(parameter.type()),
        "value",
        "Sets the parameter " + parameter.name() + ".");
  }

  private boolean isCount(Parameter parameter) {
    Program program = graph.program();
    return Stream.concat(
            program.lets().stream().map(Program.Let::plan),
            program.outputs().stream().map(Program.Output::plan))
        .flatMap(plan -> Plans.nodes(plan).stream())
        .anyMatch(
            node -> node instanceof Plan.TopN top && top.count().equals(new Expr.Param(parameter)));
  }

  private static String text(Object value) {
    if (value instanceof LocalDateTime time) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
    }
    return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
  }

  private static TypeName javaType(Type type) {
    return TypeName.get(
        switch (type.kind()) {
          case BOOLEAN -> boolean.class;
          case INT -> int.class;
          case LONG -> long.class;
          case DOUBLE -> double.class;
          case DECIMAL -> BigDecimal.class;
          case STRING -> String.class;
          case DATE -> LocalDate.class;
          case TIMESTAMP -> LocalDateTime.class;
        });
  }

  /** Where an input and an output have one name, the later is told apart by its kind. */
  private String field(String kind, String name, CodeBlock initializer) {
    String plain = JavaNames.variable(name);
    boolean taken = RESERVED.contains(plain) || datasets.containsValue(plain);
    String field = names.allocate(taken ? JavaNames.variable(name, kind) : plain);
    type.addField(
        FieldSpec.builder(jobClass(kind), field, Modifier.PRIVATE, Modifier.FINAL)
            .initializer("$>$>$L$<$<", initializer)
            .build());
    return field;
  }

  private void setter(String field, TypeName parameterType, String parameter, String javadoc) {
    setters.add(
        MethodSpec.methodBuilder(field)
            .addJavadoc(Prose.javadoc(javadoc))
            .addModifiers(Modifier.PUBLIC)
            .returns(self)
            .addParameter(parameterType, parameter)
            .addStatement("$N.set($N)", field, parameter)
            .addStatement("return this")
            .build());
  }
}
