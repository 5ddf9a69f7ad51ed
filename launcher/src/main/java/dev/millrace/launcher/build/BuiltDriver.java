package dev.millrace.launcher.build;

import dev.millrace.api.PipelineDefinition;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * The driver that the Maven plugin generated for a definition: {@code TopOrdersDriver} for {@code
 * TopOrders}. The resource {@code TopOrdersDriver.pipe} holds the pipeline that it was made from.
 */
public final class BuiltDriver {
  private static final String REBUILD =
      "; build with millrace-maven-plugin's generate-definitions goal, or use Millrace.compile";

  private final String className;
  private final ClassLoader loader;

  private BuiltDriver(String className, ClassLoader loader) {
    this.className = className;
    this.loader = loader;
  }

  /** Returns the name from which the generator makes that of a definition's driver. */
  public static String pipelineNameOf(Class<?> definition) {
    String name = definition.getName();
    return name.substring(name.lastIndexOf('.') + 1).replace("$", "") + "Driver";
  }

  /** Finds a definition's driver, and checks that it is up to date. */
  public static BuiltDriver of(Class<? extends PipelineDefinition> definition) {
    String packageName = definition.getPackageName();
    String className =
        (packageName.isEmpty() ? "" : packageName + ".")
            + JavaNames.type(pipelineNameOf(definition));
    ClassLoader loader = definition.getClassLoader();
    try (InputStream builtFrom =
        loader.getResourceAsStream(className.replace('.', '/') + ".pipe")) {
      if (builtFrom == null) {
        throw new UsageException("no code was generated for " + definition.getName() + REBUILD);
      }
      if (!new String(builtFrom.readAllBytes(), StandardCharsets.UTF_8)
          .equals(textOf(definition))) {
        throw new UsageException(
            definition.getName() + " has changed since " + className + " was generated" + REBUILD);
      }
    } catch (IOException e) {
      throw Failures.explain(e);
    }
    return new BuiltDriver(className, loader);
  }

  private static String textOf(Class<? extends PipelineDefinition> definition) {
    try {
      Constructor<? extends PipelineDefinition> constructor = definition.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance().define().text();
    } catch (NoSuchMethodException e) {
      throw new UsageException(definition.getName() + " needs a constructor without arguments");
    } catch (ReflectiveOperationException e) {
      throw Failures.explain(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** Returns a new instance of the driver. */
  public LoadedDriver load() {
    try {
      return new LoadedDriver(
          LoadedDriver.instantiate(className, loader), List.of(), List.of(), () -> {});
    } catch (ReflectiveOperationException e) {
      throw new UsageException(className + " cannot be loaded (" + e + ")" + REBUILD);
    }
  }
}
