package dev.millrace.launcher.data;

import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Parameter;
import dev.millrace.plan.Program;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Schemas;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.PathText;
import dev.millrace.runtime.job.RunSettings;
import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds a pipeline's tables for the compiler, and remembers which files it has looked at. */
public final class InputCatalog implements SchemaSource {
  private final Arguments arguments;
  private final Supplier<Configuration> conf;
  private final PathText paths;
  private final Map<String, Parameter> declared = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Path, Observation> observations = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean inferFromAllRows;

  /**
   * Creates a catalog.
   *
   * @param baseFolder where relative {@code at} paths start
   * @param conf asked only when files must be opened
   */
  public InputCatalog(
      Arguments arguments, Optional<Path> baseFolder, Supplier<Configuration> conf) {
    this.arguments = arguments;
    this.conf = conf;
    this.paths = new PathText(baseFolder.orElse(null), this::parameterText);
  }

  /** Makes inference read whole tables, for when a sample has misled it. */
  public InputCatalog inferringFromAllRows(boolean wanted) {
    inferFromAllRows = wanted;
    return this;
  }

  @Override
  public void parameterDeclared(Parameter parameter) {
    declared.put(parameter.name(), parameter);
  }

  private @Nullable String parameterText(String name) {
    Object value =
        arguments.parameters().containsKey(name)
            ? arguments.parameters().get(name)
            : Optional.ofNullable(declared.get(name))
                .flatMap(Parameter::defaultValue)
                .map(Expr.Literal::value)
                .orElse(null);
    return value == null ? null : dev.millrace.runtime.job.Parameter.textOf(value);
  }

  @Override
  public Optional<List<Table.Field>> columnsOf(String table, Storage storage) {
    return sourceOf(table, storage, List.of()).map(this::infer);
  }

  private List<Table.Field> infer(Source source) {
    try {
      return Schemas.infer(observe(source), source, inferFromAllRows, warnings::add).stream()
          .map(Types::toField)
          .toList();
    } catch (IOException e) {
      throw Failures.explain(e);
    }
  }

  /** Samples the tables that can be read. The run itself reports those that cannot. */
  public Statistics estimate(Program program) {
    program.parameters().forEach(this::parameterDeclared);
    Map<String, TableStatistics> tables = new TreeMap<>();
    for (Table table : program.tables()) {
      try {
        Optional<Source> source = sourceOf(table);
        if (source.isPresent()) {
          tables.put(
              table.name(),
              new TableSampler(observe(source.get()), source.get())
                  .sample(SampleSize.FOR_PLANNING));
        }
      } catch (IOException | MillraceException expected) {
        // The planner does without.
      }
    }
    return new Statistics(tables);
  }

  /** Measures every table, from a large sample or by reading all of it. */
  public Statistics measure(Program program, boolean readAll) throws IOException {
    program.parameters().forEach(this::parameterDeclared);
    Map<String, TableStatistics> tables = new TreeMap<>();
    for (Table table : program.tables()) {
      Source source =
          sourceOf(table)
              .orElseThrow(
                  () ->
                      new UsageException(
                          "table '"
                              + table.name()
                              + "' has no path; pass --in "
                              + table.name()
                              + "=PATH"));
      TableSampler sampler = new TableSampler(observe(source), source);
      TableStatistics sampled = sampler.sample(SampleSize.FOR_REPORTS);
      tables.put(table.name(), readAll ? sampler.refineByScan(sampled) : sampled);
    }
    return new Statistics(tables);
  }

  private Optional<Source> sourceOf(Table table) {
    return sourceOf(
        table.name(), table.storage(), table.fields().stream().map(Types::toColumn).toList());
  }

  private Optional<Source> sourceOf(String table, Storage storage, List<Column> columns) {
    Layout layout =
        new Layout(storage.format().orElse(null), storage.options(), storage.partitionColumns());
    return Optional.ofNullable(arguments.inputs().get(table))
        .or(() -> storage.path().map(paths::ofInput))
        .map(path -> new Source(table, path, layout, columns));
  }

  /** Notes the state of a table's files, and returns the settings to read them with. */
  private Configuration observe(Source source) {
    observations.computeIfAbsent(source.path(), path -> Observation.of(path, conf.get()));
    return new RunSettings(conf.get(), List.of(source.path())).conf();
  }

  /** The files on which the answers so far depend. */
  public List<Observation> observations() {
    return List.copyOf(observations.values());
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
