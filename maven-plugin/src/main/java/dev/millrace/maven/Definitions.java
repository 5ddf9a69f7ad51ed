package dev.millrace.maven;

import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.launcher.build.BuiltDriver;
import dev.millrace.launcher.data.StatisticsFile;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The {@link PipelineDefinition} classes of a project.
 *
 * @param classes the project's compiled classes
 * @param classPath those and their dependencies
 * @param statistics the folder in which {@code com/acme/Daily.stats.json} belongs to {@code
 *     com.acme.Daily}
 */
record Definitions(Path classes, List<Path> classPath, Path statistics) {
  private static final String CLASS_SUFFIX = ".class";

  /**
   * What the definitions give.
   *
   * @param files sources and plans, by path
   * @param pipeTexts each pipeline as text, by the name of the resource that records it
   */
  record Generated(Map<String, String> files, Map<String, String> pipeTexts) {}

  Generated generate() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    Generation generation = new Generation();
    Map<String, String> pipeTexts = new TreeMap<>();
    // The API's classes come from the plugin, so that both sides mean the same ones.
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), PipelineDefinition.class.getClassLoader())) {
      for (String file : Folders.files(classes)) {
        Optional<Class<?>> definition = definitionIn(file, loader);
        if (definition.isPresent()) {
          generation.attempt(() -> add(definition.get(), loader, generation, pipeTexts));
        }
      }
    }
    return new Generated(generation.files(), pipeTexts);
  }

  private static Optional<Class<?>> definitionIn(String file, ClassLoader loader) {
    if (!file.endsWith(CLASS_SUFFIX)) {
      return Optional.empty();
    }
    String name = file.substring(0, file.length() - CLASS_SUFFIX.length()).replace('/', '.');
    try {
      Class<?> type = Class.forName(name, false, loader);
      boolean wanted =
          PipelineDefinition.class.isAssignableFrom(type)
              && !Modifier.isAbstract(type.getModifiers())
              && type.getCanonicalName() != null
              && Stream.of(type.getDeclaredConstructors())
                  .anyMatch(c -> c.getParameterCount() == 0);
      return wanted ? Optional.of(type) : Optional.empty();
    } catch (ClassNotFoundException | NoClassDefFoundError notLoadable) {
      // Such as module-info, or a class whose optional dependency is absent.
      return Optional.empty();
    }
  }

  private void add(
      Class<?> type, ClassLoader loader, Generation generation, Map<String, String> pipeTexts)
      throws IOException {
    Pipeline pipeline = define(type);
    String binaryName = type.getName();
    String driver =
        generation.add(
            binaryName,
            pipeline.check(SchemaSource.NONE, loader),
            StatisticsFile.readBeside(statistics.resolve(binaryName.replace('.', '/') + ".pipe")),
            type.getPackageName(),
            BuiltDriver.pipelineNameOf(type));
    pipeTexts.put(driver.replace('.', '/') + ".pipe", pipeline.text());
  }

  private static Pipeline define(Class<?> type) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return Objects.requireNonNull(
          ((PipelineDefinition) constructor.newInstance()).define(), "define() returned null");
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw failure(type, Objects.requireNonNullElse(e.getCause(), e));
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      throw failure(type, e);
    }
  }

  private static RuntimeException failure(Class<?> type, Throwable cause) {
    if (cause instanceof CompileException wrong) {
      return wrong;
    }
    String place =
        Stream.of(cause.getStackTrace())
            .filter(frame -> frame.getClassName().equals(type.getName()))
            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
            .findFirst()
            .orElse(type.getName());
    return new BuildFailure(place + ": error: defining the pipeline threw " + cause);
  }
}
