package dev.millrace.codegen.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One generated class, compiled in memory for Java 11. Any warning fails the test. */
public final class CompiledClass extends ClassLoader {
  private static final Pattern LAST_INSTRUCTION = Pattern.compile("(?m)^ +(\\d+): [a-z]");

  private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
  private final String name;

  /** Compiles the class. */
  public CompiledClass(TypeSpec spec) {
    super(CompiledClass.class.getClassLoader());
    JavaFile file = JavaFile.builder("generated", spec).skipJavaLangImports(true).build();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    List<String> options = List.of("--release", "11", "-proc:none", "-Xlint:all,-path");
    javac
        .getTask(messages, inMemory(javac), null, options, null, List.of(file.toJavaFileObject()))
        .call();
    assertThat(messages.toString()).isEmpty();
    name = file.packageName() + "." + spec.name();
  }

  @Override
  protected Class<?> findClass(String wanted) throws ClassNotFoundException {
    ByteArrayOutputStream bytecode = classes.get(wanted);
    return bytecode == null
        ? super.findClass(wanted)
        : defineClass(wanted, bytecode.toByteArray(), 0, bytecode.size());
  }

  private JavaFileManager inMemory(JavaCompiler javac) {
    return new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }

  /** Returns a new instance. */
  public Object newInstance() {
    try {
      return loadClass(name).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The size in bytes of the largest method but the class initialiser, which runs only once. */
  public int largestMethod(Path scratch) throws IOException {
    int largest = 0;
    for (ByteArrayOutputStream bytecode : classes.values()) {
      Path file = Files.write(scratch.resolve("Generated.class"), bytecode.toByteArray());
      largest = Math.max(largest, largestMethodIn(file));
    }
    return largest;
  }

  private static int largestMethodIn(Path file) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    java.util.spi.ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(out, out, "-c", "-p", file.toString());
    String methods = listing.toString().replaceFirst("(?s)static \\{};.*", "");
    return LAST_INSTRUCTION
        .matcher(methods)
        .results()
        .mapToInt(m -> Integer.parseInt(m.group(1)))
        .max()
        .orElseThrow();
  }
}
