package dev.millrace.codegen.expression;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.ClassMembers;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Declares what a class computes or looks up only once. Equal things share a field. */
final class Fields {
  /** An initialiser is one method, of at most 65,535 bytes, and this has it only in part. */
  private static final int INITIALISER_WEIGHT = 30_000;

  private static final int STORE_WEIGHT = 8;

  private final ClassMembers members;
  private final Quarters quarters;
  private final Map<Object, Code> declared = new HashMap<>();
  private int staticWeight;
  private int instanceWeight;

  Fields(ClassMembers members, Quarters quarters) {
    this.quarters = quarters;
    this.members = members;
  }

  Code literal(Expr.Literal literal) {
    Code value = Literals.value(literal);
    String key = value.text();
    if (declared.containsKey(key) || hasRoomForConstants()) {
      return once(
          key,
          () -> {
            String plain = JavaNames.constant(Wording.plain(literal));
            String name =
                members.names().allocate(plain, JavaNames.constant(Wording.qualified(literal)));
            return constant(ValueTypes.of(literal.type()), name, value);
          });
    }
    return value;
  }

  Code parameter(Parameter parameter) {
    return once(
        parameter,
        () -> {
          String name = parameter.name();
          Code lookUp =
              Code.of(
                  "task.parameter($L, $L)",
                  JavaText.string(name),
                  ValueTypes.newValue(parameter.type()));
          String field =
              members.names().allocate(JavaNames.variable(name), JavaNames.variable(name, "param"));
          return field(ValueTypes.of(parameter.type()), field, lookUp, PRIVATE, FINAL);
        });
  }

  Code set(Expr.In in) {
    Code set = Literals.set(in);
    String words = Wording.subject(in.operand()) + " options";
    return once(set.text(), () -> shared(Literals.VALUE_SET, words, set));
  }

  /** The object that keeps the compiled pattern of a call. */
  Code state(Expr.Call call) {
    ClassName type = Functions.owner(call.function().owner());
    List<Expr> pattern = call.arguments().stream().skip(1).limit(1).toList();
    return once(
        List.of(type, pattern),
        () -> {
          String subject = Wording.subject(call);
          String detail = pattern.stream().map(Wording::subject).collect(Collectors.joining());
          String name =
              members
                  .names()
                  .allocate(
                      JavaNames.variable(subject, type.simpleName()),
                      JavaNames.variable(subject, type.simpleName(), detail));
          Code created = Code.of("new $T()", type);
          instanceWeight += created.weight() + STORE_WEIGHT;
          return instanceWeight <= INITIALISER_WEIGHT
              ? field(type, name, created, PRIVATE, FINAL)
              : lazy(type, name, created, Optional.empty());
        });
  }

  /** Returns what was declared under this key, declaring it if nothing was. */
  Code once(Object key, Supplier<Code> declaration) {
    Code code = declared.get(key); // The supplier may add to the map, as computeIfAbsent forbids.
    if (code == null) {
      code = declaration.get();
      declared.put(key, code);
    }
    return code;
  }

  /** Declares a value that needs no task and cannot fail. */
  Code shared(TypeName type, String words, Code value) {
    return hasRoomForConstants()
        ? constant(type, members.names().allocate(JavaNames.constant(words)), value)
        : onFirstUse(type, words, value, Optional.empty());
  }

  /** Declares a value that is computed when a row first needs it. */
  Code onFirstUse(TypeName type, String words, Code value, Optional<Origin> guard) {
    return lazy(type, members.names().allocate(JavaNames.variable(words)), value, guard);
  }

  private boolean hasRoomForConstants() {
    return staticWeight <= INITIALISER_WEIGHT;
  }

  private Code constant(TypeName type, String name, Code value) {
    staticWeight += value.weight() + STORE_WEIGHT;
    return field(type, name, value, PRIVATE, STATIC, FINAL);
  }

  private Code field(TypeName type, String name, Code value, Modifier... modifiers) {
    members.add(FieldSpec.builder(type, name, modifiers).initializer(value.block()).build());
    return Code.of("$N", name);
  }

  private Code lazy(TypeName type, String name, Code value, Optional<Origin> guard) {
    Code store = Code.statement("$N = $L", name, value);
    Code first = guard.map(origin -> Failures.placed(store, origin, members.names())).orElse(store);
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(PRIVATE).returns(type);
    guard.ifPresent(origin -> method.addJavadoc(Failures.quote(origin)));
    method.addCode(Code.when(Code.of("$N == null", name), first).block());
    method.addStatement("return $N", name);
    FieldSpec cache = FieldSpec.builder(type, name, PRIVATE).build();
    return Code.of("$L()", quarters.add(method.build(), first, cache));
  }
}
