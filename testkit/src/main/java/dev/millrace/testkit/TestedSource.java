package dev.millrace.testkit;

import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.plan.Parameter;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import dev.millrace.planner.tree.Plans;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.Path;

/**
 * A pipeline whose joins follow a strategy, and some of whose tables read inline rows.
 *
 * @param inline the names of those tables, in any letter case
 */
record TestedSource(PipelineSource original, Set<String> inline, Strategy strategy)
    implements PipelineSource {
  private static final Storage INLINE =
      new Storage(Optional.empty(), Optional.of("csv"), Csv.OPTIONS, List.of());

  @Override
  public String name() {
    return original.name();
  }

  @Override
  public Optional<String> cacheKey() {
    return Optional.empty();
  }

  @Override
  public Optional<Path> baseFolder() {
    return original.baseFolder();
  }

  @Override
  public Program check(SchemaSource schemas, ClassLoader functions) {
    Program program = original.check(inlineSchemas(schemas), functions);
    return new Program(
        program.file(),
        program.parameters(),
        program.tables().stream().map(this::adapt).toList(),
        program.lets().stream().map(let -> new Program.Let(let.name(), adapt(let.plan()))).toList(),
        program.outputs().stream()
            .map(
                o ->
                    new Program.Output(
                        o.name(), adapt(o.plan()), o.columns(), o.order(), o.storage(), o.origin()))
            .toList(),
        program.nextSymbolId());
  }

  private SchemaSource inlineSchemas(SchemaSource schemas) {
    return new SchemaSource() {
      @Override
      public Optional<List<Table.Field>> columnsOf(String table, Storage storage) {
        return schemas.columnsOf(table, isInline(table) ? INLINE : storage);
      }

      @Override
      public void parameterDeclared(Parameter parameter) {
        schemas.parameterDeclared(parameter);
      }
    };
  }

  private boolean isInline(String table) {
    return inline.stream().anyMatch(table::equalsIgnoreCase);
  }

  private Table adapt(Table table) {
    return isInline(table.name())
        ? new Table(table.name(), table.fields(), INLINE, table.inferred(), table.origin())
        : table;
  }

  private Plan adapt(Plan plan) {
    return Plans.transform(plan, this::adaptStep);
  }

  private Plan adaptStep(Plan step) {
    if (step instanceof Plan.Scan scan) {
      return new Plan.Scan(adapt(scan.table()), scan.columns(), scan.origin());
    } else if (step instanceof Plan.Join join && !join.keys().isEmpty()) {
      return new Plan.Join(
          join.kind(),
          join.left(),
          join.right(),
          join.keys(),
          join.residual(),
          strategy.forJoin(join.kind(), join.strategy()),
          join.origin());
    }
    return step;
  }
}
