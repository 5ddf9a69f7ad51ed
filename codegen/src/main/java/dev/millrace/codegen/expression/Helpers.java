package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.plan.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Moves code into private methods, and gives back their calls. Equal bodies share a method. */
final class Helpers {
  private final NameScope names;
  private final Quarters quarters;
  private final Map<List<Object>, String> declared = new HashMap<>();

  Helpers(NameScope names, Quarters quarters) {
    this.names = names;
    this.quarters = quarters;
  }

  NameScope names() {
    return names;
  }

  /** A name for a helper's own variable, which hides nothing that its body can use. */
  static String freeName(String wanted, List<Local> locals, NameScope fields) {
    String name = wanted;
    for (int number = 2; isUsed(name, locals, fields); number++) {
      name = wanted + number;
    }
    return name;
  }

  private static boolean isUsed(String name, List<Local> locals, NameScope fields) {
    return fields.isVisible(name) || locals.stream().anyMatch(local -> local.name().equals(name));
  }

  Code returning(String words, Form form, TypeName type, Code result) {
    return method(words, form, type, Code.statement("return $L", result));
  }

  /** As {@link #returning}, for a value whose failure is to name this place. */
  Code guarding(String words, TypeName type, Code result, Origin origin) {
    Code body = Failures.placed(Code.statement("return $L", result), origin, names());
    return call(declare(name(words, Form.VALUE, body), type, body, Failures.quote(origin)), body);
  }

  Code method(String words, Form form, TypeName type, Code body) {
    return call(declare(name(words, form, body), type, body, CodeBlock.of("")), body);
  }

  /**
   * Joins any number of terms with an associative operator, moving runs of them into methods until
   * what is left is not heavy.
   */
  Code reduce(
      List<Code> terms, String words, Form form, TypeName type, Function<List<Code>, Code> body) {
    List<List<Code>> runs = Code.runs(terms);
    if (runs.size() == 1) {
      return method(words, form, type, body.apply(terms));
    }
    return reduce(parts(runs, words, form, type, body), words, form, type, body);
  }

  /** Makes a method of each run. */
  List<Code> parts(
      List<List<Code>> runs,
      String words,
      Form form,
      TypeName type,
      Function<List<Code>, Code> body) {
    List<Code> calls = new ArrayList<>();
    for (List<Code> run : runs) {
      calls.add(method(words + " part" + (calls.size() + 1), form, type, body.apply(run)));
    }
    return calls;
  }

  /** Declares a method whose parameters are the body's locals, and returns what to call. */
  String declare(String wanted, TypeName type, Code body, CodeBlock javadoc) {
    return declared.computeIfAbsent(
        List.of(type, body.locals(), body.text()),
        unused -> {
          String name = names().allocate(wanted);
          MethodSpec.Builder method =
              MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE).returns(type);
          body.locals().forEach(local -> method.addParameter(local.type(), local.name()));
          return quarters.add(method.addJavadoc(javadoc).addCode(body.block()).build(), body);
        });
  }

  private static String name(String words, Form form, Code body) {
    return form == Form.VALUE && !body.locals().isEmpty()
        ? JavaNames.variable(words, "of")
        : JavaNames.variable(form.verb(), words);
  }

  private static Code call(String method, Code body) {
    List<Code> arguments = body.locals().stream().map(Helpers::read).toList();
    return Code.of("$L($L)", method, Code.list(arguments));
  }

  static Code read(Local local) {
    return new Code(CodeBlock.of("$N", local.name()), 1, List.of(local), "");
  }
}
