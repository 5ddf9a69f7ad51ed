package dev.millrace.launcher.build;

import dev.millrace.codegen.CodeGenerator;
import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.LargeStack;
import dev.millrace.launcher.data.Arguments;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Program;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.RunSettings;
import dev.millrace.runtime.job.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * Gets the driver of a pipeline with as little work as it can. If the same call was made before and
 * its inputs are unchanged, nothing is parsed or planned; if planning gives sources that were
 * compiled before, javac is not started.
 */
public final class DriverBuilder {
  private static final String PACKAGE = "pipeline";

  private final PipelineSource source;
  private final Arguments arguments;
  private final UserClasses userClasses;
  private final Configuration conf;
  private final CacheFolder cache;
  private final String build;

  /** Prepares to build one call's driver. */
  public DriverBuilder(
      PipelineSource source, Arguments arguments, UserClasses userClasses, Configuration conf)
      throws IOException {
    this.source = source;
    this.arguments = arguments;
    this.userClasses = userClasses;
    this.conf = conf;
    cache = CacheFolder.open(conf);
    Digest stamps = new Digest();
    CodeLocations.addStamps(CodeLocations.product(), stamps);
    build = stamps.finish();
  }

  /** Returns the driver, from the cache if it can. */
  public LoadedDriver build() throws IOException {
    Optional<CachedPlan> cached = planFile().flatMap(cache::find).flatMap(CachedPlan::read);
    if (cached.isPresent() && isCurrent(cached.get())) {
      Optional<LoadedDriver> loaded = load(cached.get());
      if (loaded.isPresent()) {
        return loaded.get();
      }
    }
    return compile(false);
  }

  /** Returns the driver for column types that are inferred from every row. */
  public LoadedDriver buildFromAllRows() throws IOException {
    return compile(true);
  }

  private Optional<String> planFile() {
    if (source.cacheKey().isEmpty()) {
      return Optional.empty();
    }
    String text = source.cacheKey().get();
    Digest digest =
        new Digest().add(build).add(source.name()).add(text).add(source.baseFolder().toString());
    digest.add(RunSettings.broadcastMaxBytes(conf)).add(arguments.inputs().size());
    arguments.inputs().forEach((table, path) -> digest.add(table).add(path.toString()));
    // Parameters reach the compiler only through paths.
    if (text.contains("${")) {
      arguments
          .parameters()
          .forEach((name, value) -> digest.add(name).add(Objects.toString(value, null)));
    }
    return Optional.of(digest.finish() + ".plan");
  }

  private boolean isCurrent(CachedPlan plan) {
    return plan.observations().stream().allMatch(observation -> observation.stillHolds(conf));
  }

  private LoadedDriver compile(boolean fromAllRows) throws IOException {
    InputCatalog catalog =
        new InputCatalog(arguments, source.baseFolder(), () -> conf)
            .inferringFromAllRows(fromAllRows);
    Program program;
    List<Class<?>> functions;
    try (URLClassLoader loader = userClasses.newLoader()) {
      FunctionRecorder recorder = new FunctionRecorder(loader);
      program = source.check(catalog, recorder);
      functions = recorder.loaded();
    }
    JobGraph graph = source.plan(program, catalog, conf);
    GeneratedCode code =
        LargeStack.call(() -> CodeGenerator.generate(graph, PACKAGE, source.name()));
    source.generated(code);

    Digest sources = new Digest().add(build);
    new TreeMap<>(code.sources()).forEach((path, text) -> sources.add(path).add(text));
    List<String> functionClasses = functions.stream().map(Class::getName).toList();
    CachedPlan plan =
        new CachedPlan(
            code.driverClass(),
            sources.finish(),
            functionClasses,
            catalog.warnings(),
            catalog.observations());
    Optional<LoadedDriver> loaded = load(plan);
    if (loaded.isEmpty()) {
      cache.store(jarName(plan, functions), compileToJar(code, functions));
      loaded = load(plan);
    }
    Optional<String> planFile = planFile();
    if (planFile.isPresent()) {
      cache.store(planFile.get(), plan.toBytes());
    }
    return loaded.orElseThrow(
        () -> new IOException("the compiled pipeline " + code.driverClass() + " cannot be loaded"));
  }

  private byte[] compileToJar(GeneratedCode code, List<Class<?>> functions) {
    List<Path> classPath = new ArrayList<>(CodeLocations.forGeneratedCode());
    classPath.addAll(librariesOf(functions));
    return LargeStack.call(
        () -> {
          try {
            return Javac.compileToJar(code.sources(), classPath);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private List<Path> librariesOf(List<Class<?>> functions) {
    return Stream.concat(userClasses.classPath().stream(), CodeLocations.of(functions).stream())
        .distinct()
        .toList();
  }

  /** A function whose signature changed needs new bytecode, even for the same source. */
  private static String jarName(CachedPlan plan, List<Class<?>> functions) throws IOException {
    Digest digest = new Digest().add(plan.sources());
    CodeLocations.addStamps(CodeLocations.of(functions), digest);
    return digest.finish() + ".jar";
  }

  /** Returns nothing if the jar is missing or damaged, or a function's class has gone. */
  private Optional<LoadedDriver> load(CachedPlan plan) throws IOException {
    List<Class<?>> functions = new ArrayList<>();
    try (URLClassLoader loader = userClasses.newLoader()) {
      for (String name : plan.functionClasses()) {
        functions.add(loader.loadClass(name));
      }
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
    Optional<Path> jar = cache.find(jarName(plan, functions));
    if (jar.isEmpty()) {
      return Optional.empty();
    }
    URLClassLoader loader = userClasses.newLoader(jar.get());
    try {
      return Optional.of(
          new LoadedDriver(
              LoadedDriver.instantiate(plan.driverClass(), loader),
              librariesOf(functions),
              plan.warnings(),
              loader));
    } catch (ClassNotFoundException e) {
      loader.close();
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      loader.close();
      throw Failures.explain(e);
    }
  }
}
