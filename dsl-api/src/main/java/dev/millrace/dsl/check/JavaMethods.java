package dev.millrace.dsl.check;

import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JavaFunction;
import dev.millrace.plan.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Checks {@code function} statements against the methods that they name, and calls of them. */
final class JavaMethods {
  private JavaMethods() {}

  static JavaFunction declare(Statement.JavaMethod statement, Optional<ClassLoader> classes) {
    Name name = statement.name();
    if (Catalog.names().contains(name.key()) || Set.of("cast", "try_cast").contains(name.key())) {
      throw Problem.at(
          name.span(), "'" + name.text() + "' is a built-in function", "choose another name");
    }
    Name target = statement.method();
    int dot = target.text().lastIndexOf('.');
    if (dot < 0 || !SourceVersion.isName(target.text())) {
      throw Problem.at(target.span(), "this is not the name of a Java method");
    } else if (target.text().indexOf('.') == dot) {
      throw Problem.at(
          target.span(),
          "the class must be in a package, and named with it",
          "as in: com.acme." + target.text());
    }
    JavaFunction function =
        new JavaFunction(
            name.text(),
            statement.parameters().stream().map(Types::resolve).toList(),
            Types.resolve(statement.result()),
            target.text().substring(0, dot),
            target.text().substring(dot + 1));
    classes.ifPresent(loader -> verify(function, loader, target.span()));
    return function;
  }

  private static void verify(JavaFunction function, ClassLoader loader, Span span) {
    List<Method> methods;
    try {
      methods = List.of(publicClass(function.owner(), loader, span).getMethods());
    } catch (LinkageError e) {
      throw Problem.at(span, "the class " + function.owner() + " cannot be loaded: " + e);
    }
    List<Method> statics =
        methods.stream().filter(m -> Modifier.isStatic(m.getModifiers())).toList();
    List<Method> named =
        statics.stream().filter(m -> m.getName().equals(function.method())).toList();
    if (named.isEmpty()) {
      List<String> names = statics.stream().map(Method::getName).distinct().sorted().toList();
      throw Problem.at(
          span,
          function.owner() + " has no public static method named '" + function.method() + "'",
          Suggestions.forName(function.method(), names, "public static methods"));
    } else if (named.stream().noneMatch(method -> matches(method, function))) {
      throw Problem.at(
          span,
          "this declaration needs the method "
              + spell(
                  javaTypes(function.result()).get(0),
                  function.method(),
                  function.parameters().stream().map(type -> javaTypes(type).get(0))),
          "the class has "
              + named.stream()
                  .map(m -> spell(m.getReturnType(), m.getName(), Stream.of(m.getParameterTypes())))
                  .sorted()
                  .collect(Collectors.joining(" and ")));
    }
  }

  /** Loads a class by its canonical name, in which a dot may also mark a nested class. */
  private static Class<?> publicClass(String canonical, ClassLoader loader, Span span) {
    StringBuilder binary = new StringBuilder(canonical);
    for (int dot = binary.lastIndexOf("."); dot >= 0; dot = binary.lastIndexOf(".")) {
      try {
        Class<?> found = Class.forName(binary.toString(), false, loader);
        for (Class<?> outer = found; outer != null; outer = outer.getEnclosingClass()) {
          if (!Modifier.isPublic(outer.getModifiers())) {
            throw Problem.at(span, "the class " + outer.getCanonicalName() + " is not public");
          }
        }
        return found;
      } catch (ClassNotFoundException notTopLevel) {
        binary.setCharAt(dot, '$');
      }
    }
    throw Problem.at(
        span, "the class " + canonical + " was not found", "add its jar with --classpath");
  }

  private static boolean matches(Method method, JavaFunction function) {
    Class<?>[] actual = method.getParameterTypes();
    return actual.length == function.parameters().size()
        && javaTypes(function.result()).contains(method.getReturnType())
        && IntStream.range(0, actual.length)
            .allMatch(i -> javaTypes(function.parameters().get(i)).contains(actual[i]));
  }

  private static List<Class<?>> javaTypes(Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> List.of(boolean.class, Boolean.class);
      case INT -> List.of(int.class, Integer.class);
      case LONG -> List.of(long.class, Long.class);
      case DOUBLE -> List.of(double.class, Double.class);
      case DECIMAL -> List.of(BigDecimal.class);
      case STRING -> List.of(String.class);
      case DATE -> List.of(LocalDate.class);
      case TIMESTAMP -> List.of(LocalDateTime.class);
    };
  }

  private static String spell(Class<?> result, String name, Stream<? extends Class<?>> parameters) {
    return parameters
        .map(Class::getSimpleName)
        .collect(Collectors.joining(", ", result.getSimpleName() + " " + name + "(", ")"));
  }

  static Expr call(JavaFunction function, List<Operand> operands, Expression.Call syntax) {
    List<Type> expected = function.parameters();
    if (operands.size() != expected.size()) {
      throw Problem.at(
          syntax.span(),
          "'%s' takes %s argument%s, not %s"
              .formatted(
                  function.name(),
                  expected.size(),
                  expected.size() == 1 ? "" : "s",
                  operands.size()));
    }
    List<Expr> arguments =
        IntStream.range(0, expected.size())
            .mapToObj(i -> argument(function, operands.get(i), expected.get(i)))
            .toList();
    return new Expr.JavaCall(function, arguments, Origins.of(syntax));
  }

  /** Converts an argument, unless that could round it. One that is too large fails in the run. */
  private static Expr argument(JavaFunction function, Operand operand, Type wanted) {
    boolean exact =
        Types.common(operand.type(), wanted).filter(c -> Types.heldAlike(c, wanted)).isPresent();
    if (!exact && !operand.isUntyped()) {
      throw Problem.at(
          operand.span(),
          "'%s' needs %s here, not %s"
              .formatted(function.name(), Types.describe(wanted), operand.describe()),
          "convert it with cast(... as " + wanted + ")");
    }
    return Conversions.cast(operand, wanted, false);
  }
}
