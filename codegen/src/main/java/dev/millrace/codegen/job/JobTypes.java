package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.graph.UniqueNames;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Names the classes of one job, which are nested in a class of its own. */
public final class JobTypes {
  private final ClassName outer;
  private final Job job;
  private final ClassName reducer;
  private final UniqueNames names = new UniqueNames("");
  private final Map<RowLayout, RowClass> rows = new LinkedHashMap<>();
  private final IdentityHashMap<MapTask, RowClass> inputRows = new IdentityHashMap<>();
  private final IdentityHashMap<MapTask, ClassName> mappers = new IdentityHashMap<>();
  private final Map<KeyLayout, ClassName> keys = new LinkedHashMap<>();

  /** Names the classes that the driver refers to. Others are named when a task first needs them. */
  public JobTypes(ClassName outer, Job job) {
    this.outer = outer;
    this.job = job;
    names.claim(outer.simpleName());
    reducer = nested(job.name(), "reducer");
    job.mappers().forEach(mapper -> nameMapper(mapper, mapper.source().name()));
    for (SideTable table : job.sideTables()) {
      String source = table.mapper().source().name();
      nameMapper(
          table.mapper(),
          table.kind() == SideTable.Kind.BROADCAST
              ? "broadcast " + source
              : Prose.singular(source) + " keys");
      rowClass(table.key().row());
    }
    job.reducer()
        .ifPresent(
            task -> {
              key(task.key());
              task.key().sides().forEach(side -> rowClass(side.row()));
            });
    job.products().forEach(product -> rowClass(product.row()));
  }

  private void nameMapper(MapTask mapper, String words) {
    String noun = Prose.singular(mapper.source().name());
    mappers.put(mapper, nested(words, "mapper"));
    inputRows.put(
        mapper,
        new RowClass(
            outer.nestedClass(
                names.claim(JavaNames.type(noun, "row"), JavaNames.type(words, "input"))),
            JavaNames.variable(noun),
            mapper.columns()));
  }

  private ClassName nested(String... words) {
    return outer.nestedClass(names.claim(JavaNames.type(words)));
  }

  /** The class that holds the others. */
  public ClassName outer() {
    return outer;
  }

  Job job() {
    return job;
  }

  /** Returns a mapper's class. */
  public ClassName mapper(MapTask mapper) {
    return Objects.requireNonNull(mappers.get(mapper));
  }

  /** Returns the reducer's class. */
  public ClassName reducer() {
    return reducer;
  }

  /** Returns a key's class. */
  public ClassName key(KeyLayout key) {
    return keys.computeIfAbsent(
        key,
        unused -> {
          KeyLayout.Side last = key.sides().get(key.sides().size() - 1);
          return nested(
              last.columns().isEmpty()
                  ? "empty"
                  : last.columns().stream()
                      .limit(2)
                      .map(Symbol::name)
                      .collect(Collectors.joining(" ")),
              "key");
        });
  }

  /** Returns a layout's class. */
  public ClassName row(RowLayout layout) {
    return rowClass(layout).type();
  }

  RowClass rowClass(RowLayout layout) {
    return rows.computeIfAbsent(layout, this::nameRow);
  }

  private RowClass nameRow(RowLayout layout) {
    String noun = Prose.singular(layout.subject());
    String words =
        switch (layout.role()) {
          case SHUFFLED -> "shuffled " + noun;
          case BROADCAST -> "broadcast " + noun;
          case BUFFERED -> "buffered " + noun;
          case WINDOWED -> noun + " in window";
          case KEYS -> noun + " keys";
          case TOTALS -> noun + " totals";
          case WRITTEN -> layout.subject() + " output";
        };
    ClassName type =
        outer.nestedClass(
            names.claim(JavaNames.type(words), JavaNames.type(words, "for", layout.goal())));
    Map<String, Type> columns = new LinkedHashMap<>();
    layout.fields().forEach(field -> columns.put(field.name(), field.symbol().type()));
    return new RowClass(
        type,
        JavaNames.variable(layout.role() == RowLayout.Role.TOTALS ? "partial" : noun),
        columns);
  }

  RowClass inputRow(MapTask mapper) {
    return Objects.requireNonNull(inputRows.get(mapper));
  }

  List<RowLayout> namedRows() {
    return List.copyOf(rows.keySet());
  }

  List<KeyLayout> namedKeys() {
    return List.copyOf(keys.keySet());
  }
}
