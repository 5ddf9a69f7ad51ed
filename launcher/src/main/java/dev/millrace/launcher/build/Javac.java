package dev.millrace.launcher.build;

import com.google.common.net.UrlEscapers;
import dev.millrace.runtime.MillraceException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles generated sources in memory, into the bytes of a jar. */
final class Javac {
  /** Java 11 bytecode, for older clusters; inline concatenation, since it starts faster. */
  private static final List<String> OPTIONS =
      List.of(
          "-source",
          "11",
          "-target",
          "11",
          "-proc:none",
          "-implicit:none",
          "-Xlint:none",
          "-XDstringConcat=inline");

  private Javac() {}

  /** Compiles sources, given by relative path. */
  static byte[] compileToJar(Map<String, String> sources, Collection<Path> classPath)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MillraceException(
          "compiling a pipeline needs a JDK, and "
              + System.getProperty("java.home")
              + " has no compiler; set JAVA_HOME to a JDK");
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<JavaFileObject> units = new ArrayList<>();
    sources.forEach((path, text) -> units.add(new SourceInMemory(path, text)));
    try (StandardJavaFileManager standard =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8)) {
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      ClassesInMemory classes = new ClassesInMemory(standard);
      if (!compiler.getTask(null, classes, diagnostics, OPTIONS, null, units).call()) {
        throw failure(diagnostics);
      }
      return classes.toJar();
    }
  }

  private static MillraceException failure(DiagnosticCollector<JavaFileObject> diagnostics) {
    return new MillraceException(
        "the generated code does not compile, which is a fault in Millrace:\n"
            + diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(3)
                .map(Object::toString)
                .collect(Collectors.joining("\n")));
  }

  private static URI uriOf(String path) {
    return URI.create("memory:/" + UrlEscapers.urlFragmentEscaper().escape(path));
  }

  private static final class SourceInMemory extends SimpleJavaFileObject {
    private final String text;

    SourceInMemory(String path, String text) {
      super(uriOf(path), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  private static final class ClassesInMemory
      extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    ClassesInMemory(StandardJavaFileManager standard) {
      super(standard);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      String path = className.replace('.', '/') + kind.extension;
      return new SimpleJavaFileObject(uriOf(path), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(path, unused -> new ByteArrayOutputStream());
        }
      };
    }

    byte[] toJar() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (JarOutputStream jar = new JarOutputStream(bytes)) {
        for (Map.Entry<String, ByteArrayOutputStream> file : classes.entrySet()) {
          jar.putNextEntry(new JarEntry(file.getKey()));
          file.getValue().writeTo(jar);
        }
      }
      return bytes.toByteArray();
    }
  }
}
