package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.expression.ExpressionWriter;
import dev.millrace.codegen.source.ClassMembers;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.plan.Expr;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The members of a mapper or reducer class, which are added as its steps first need them. */
final class TaskClass {
  private static final List<String> RESERVED =
      List.of(
          "task", "context", "key", "rows", "sides", "unused", "bounds", "map", "reduce", "run",
          "setup", "cleanup");

  private record Purpose(String kind, Object subject) {}

  private final JobTypes types;
  private final ClassMembers members = new ClassMembers();
  private final ExpressionWriter expressions;
  private final Map<Purpose, String> fields = new HashMap<>();
  private final Optional<KeyLayout> shuffleKey;
  private boolean hasKey;

  /**
   * Starts an empty class.
   *
   * @param shuffleKey the key under which a mapper sends rows
   */
  TaskClass(JobTypes types, Optional<KeyLayout> shuffleKey) {
    this.types = types;
    this.shuffleKey = shuffleKey;
    RESERVED.forEach(members.names()::allocate);
    this.expressions = new ExpressionWriter(members);
  }

  JobTypes types() {
    return types;
  }

  ClassMembers members() {
    return members;
  }

  ExpressionWriter expressions() {
    return expressions;
  }

  /** Returns a private method that may write to the context. */
  static MethodSpec.Builder writing(MethodSpec.Builder method) {
    return method
        .addParameter(RuntimeTypes.CONTEXT, "context")
        .addException(IOException.class)
        .addException(InterruptedException.class);
  }

  String key() {
    if (!hasKey) {
      hasKey = true;
      ClassName type = types.key(shuffleKey.orElseThrow());
      members.add(
          FieldSpec.builder(type, "key", Modifier.PRIVATE, Modifier.FINAL)
              .initializer("new $T()", type)
              .build());
    }
    return "key";
  }

  /** The row that is filled whenever one of this layout is needed. */
  String row(RowLayout layout) {
    ClassName type = types.row(layout);
    return field(
        "row",
        layout,
        type,
        isOnlyProduct(layout) ? "output" : type.simpleName(),
        () -> CodeBlock.of("new $T()", type));
  }

  private boolean isOnlyProduct(RowLayout layout) {
    return layout.role() == RowLayout.Role.WRITTEN && types.job().products().size() == 1;
  }

  String broadcastTable(RowLayout layout) {
    return operator(
        "BroadcastTable",
        layout,
        plural(layout),
        CodeBlock.of("task, $T.class", types.row(layout)));
  }

  /** Leaves the singular free for a loop's variable. */
  private static String plural(RowLayout layout) {
    String subject = layout.subject();
    return Prose.singular(subject).equals(subject) ? subject + " rows" : subject;
  }

  String keyFilter(RowLayout layout) {
    ClassName type = RuntimeTypes.operator("KeyFilter");
    return field(
        "filter",
        layout,
        type,
        Prose.singular(layout.subject()) + " keys",
        () -> CodeBlock.of("new $T(task, $T.class)", type, types.row(layout)));
  }

  /** A mapper groups by the key of its shuffle, and a reducer by one made for the purpose. */
  private CodeBlock keyFor(KeyLayout.Side side) {
    return shuffleKey.isPresent()
        ? CodeBlock.of("$N", key())
        : CodeBlock.of("new $T()", types.key(new KeyLayout(List.of(side))));
  }

  String combiner(Step.Combine combine) {
    RowLayout layout = combine.fill().row();
    return operator(
        "Combiner",
        layout,
        "combiner",
        CodeBlock.of("task, $L, $T.class", keyFor(combine.key()), types.row(layout)));
  }

  String topRows(Step.Cut cut) {
    ClassName type = RuntimeTypes.operator("TopRows");
    RowLayout layout = cut.fill().row();
    return field(
        "top",
        layout,
        type,
        "top " + layout.subject(),
        () ->
            CodeBlock.of(
                "new $T($Ztask, $L, $L, /* withTies= */ $L)",
                type,
                keyFor(cut.key()),
                constant(cut.count()),
                cut.withTies()));
  }

  String holder(Holder holder) {
    if (holder instanceof Holder.Ranking ranking) {
      ClassName type = RuntimeTypes.operator("Ranking");
      return field(
          "ranking",
          ranking,
          type,
          ranking.id().name() + " ranking",
          () -> CodeBlock.of("new $T()", type));
    }
    RowLayout layout = ((Holder.OfRows) holder).row();
    if (holder instanceof Holder.Sorter sorter) {
      ClassName type = RuntimeTypes.operator("RowSorter");
      return field(
          "sorter",
          layout,
          type,
          Prose.singular(layout.subject()) + " sorter",
          () ->
              CodeBlock.of(
                  "new $T(task, new $T())", type, types.key(new KeyLayout(List.of(sorter.key())))));
    }
    CodeBlock arguments = CodeBlock.of("task, $T.class", types.row(layout));
    if (holder instanceof Holder.Partition partition) {
      CodeBlock order = KeyWriter.columnNames(layout, Columns.inOrder(partition.by()));
      return operator(
          "WindowPartition",
          layout,
          "partition",
          order.isEmpty() ? arguments : CodeBlock.of("$L,$W$L", arguments, order));
    }
    return holder instanceof Holder.Buffer
        ? operator("RowBuffer", layout, plural(layout), arguments)
        : operator("Accumulator", layout, "accumulator", arguments);
  }

  /** Adds a field for a view of a window's partition. */
  String view(String className, RowLayout layout, String words, CodeBlock initializer) {
    return field(
        className,
        List.of(layout, Prose.text(initializer)),
        generic(className, layout),
        words,
        () -> initializer);
  }

  /** Returns a literal or a parameter. */
  CodeBlock constant(Expr value) {
    return expressions.value(
        value,
        column -> {
          throw new IllegalArgumentException(column + " is no constant");
        },
        "count");
  }

  private String operator(String className, RowLayout layout, String words, CodeBlock arguments) {
    return field(
        className,
        layout,
        generic(className, layout),
        words,
        () -> CodeBlock.of("new $T<>($Z$L)", RuntimeTypes.operator(className), arguments));
  }

  private TypeName generic(String className, RowLayout layout) {
    return ParameterizedTypeName.get(RuntimeTypes.operator(className), types.row(layout));
  }

  private String field(
      String kind, Object subject, TypeName type, String words, Supplier<CodeBlock> initializer) {
    Purpose purpose = new Purpose(kind, subject);
    String name = fields.get(purpose);
    if (name == null) {
      CodeBlock value = initializer.get();
      name =
          members
              .names()
              .allocate(
                  JavaNames.variable(words),
                  subject instanceof RowLayout layout
                      ? JavaNames.variable(words, "for", layout.goal())
                      : JavaNames.variable(words));
      members.add(
          FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL)
              .initializer(value)
              .build());
      fields.put(purpose, name);
    }
    return name;
  }
}
