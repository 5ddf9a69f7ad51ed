package dev.millrace.codegen.expression;

import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Writes {@code and} and {@code or}. A {@code between}, or an {@code in} whose items are not
 * constant, arrives as comparisons that repeat their subject, which is still computed only once.
 */
final class Junctions {
  private static final int LONGEST_CHAIN = 3;

  private final Translator translator;
  private final Helpers helpers;
  private int boundSymbols;

  Junctions(Translator translator, Helpers helpers) {
    this.translator = translator;
    this.helpers = helpers;
  }

  Code write(Expr junction, Form form, Context context) {
    boolean isAnd = junction instanceof Expr.And;
    List<Expr> terms = Exprs.operands(junction);
    List<Code> parts = new ArrayList<>();
    for (int at = 0; at < terms.size(); ) {
      List<Expr.Compare> run = comparisonsOfOneSubject(terms, at);
      boolean repeatsWork = run.size() > 1 && !isFree(subject(run.get(0)));
      if (isAnd && isRange(run) && (run.size() == 2 || !repeatsWork)) {
        parts.add(between(run.get(0), run.get(1), form, context));
        at += 2;
      } else if (repeatsWork) {
        parts.add(withSubjectOnce(run, isAnd, form, context));
        at += run.size();
      } else {
        parts.add(translator.write(terms.get(at++), form, context));
      }
    }
    if (form != Form.VALUE) {
      return tests(parts, isAnd, form, context.nameOf(junction));
    }
    boolean eager =
        parts.size() <= LONGEST_CHAIN && terms.stream().skip(1).noneMatch(Exprs::canFail);
    return eager || parts.size() == 1
        ? parts.stream().reduce((left, right) -> joined(left, isAnd, right)).orElseThrow()
        : helpers.reduce(
            parts, context.nameOf(junction), form, form.javaType(junction), r -> steps(r, isAnd));
  }

  private Code tests(List<Code> parts, boolean isAnd, Form form, String words) {
    String operator = (isAnd == form.asksTrue()) != form.isNegated() ? "&&" : "||";
    List<List<Code>> runs = Code.runs(parts);
    if (runs.size() == 1) {
      return Code.junction(operator, parts);
    }
    Function<List<Code>, Code> body =
        run -> Code.statement("return $L", Code.junction(operator, run));
    return tests(helpers.parts(runs, words, form, TypeName.BOOLEAN, body), isAnd, form, words);
  }

  private static Code joined(Code left, boolean isAnd, Code right) {
    return Code.of("$L.$N($L)", left, isAnd ? "and" : "or", right);
  }

  /** Statements that compute each term only while the answer is open. */
  private Code steps(List<Code> terms, boolean isAnd) {
    Code answer =
        Code.of("$N", Helpers.freeName("answer", Code.list(terms).locals(), helpers.names()));
    Code isOpen = Code.of("!$L.$N()", answer, isAnd ? "isFalse" : "isTrue");
    List<Code> lines = new ArrayList<>();
    lines.add(Code.statement("$T $L = $L", ValueTypes.of(Type.BOOLEAN), answer, terms.get(0)));
    for (Code term : terms.subList(1, terms.size())) {
      lines.add(Code.when(isOpen, Code.statement("$L = $L", answer, joined(answer, isAnd, term))));
    }
    lines.add(Code.statement("return $L", answer));
    return Code.lines(lines);
  }

  private boolean isFree(Expr expr) {
    return Translator.isLeaf(expr) || translator.isConstant(expr);
  }

  /** The left operand, without the casts that fit it to the right one. */
  private static Expr subject(Expr.Compare compare) {
    Expr subject = compare.left();
    while (subject instanceof Expr.Cast cast && isWidening(cast)) {
      subject = cast.operand();
    }
    return subject;
  }

  private static boolean isWidening(Expr.Cast cast) {
    return Exprs.alwaysFits(cast.operand().type(), cast.type());
  }

  /** For a subject that is free, two are enough to tell a range. */
  private List<Expr.Compare> comparisonsOfOneSubject(List<Expr> terms, int from) {
    List<Expr.Compare> run = new ArrayList<>();
    for (Expr term : terms.subList(from, terms.size())) {
      if (!(term instanceof Expr.Compare compare)
          || (!run.isEmpty() && !Objects.equals(subject(compare), subject(run.get(0))))
          || (run.size() == 2 && isFree(subject(compare)))) {
        break;
      }
      run.add(compare);
    }
    return run;
  }

  private static boolean isRange(List<Expr.Compare> run) {
    return run.size() > 1
        && run.get(0).operator() == Expr.Comparison.GE
        && run.get(1).operator() == Expr.Comparison.LE
        && Objects.equals(run.get(0).left(), run.get(1).left())
        && !Exprs.canFail(run.get(1).right());
  }

  private Code between(Expr.Compare from, Expr.Compare to, Form form, Context context) {
    Code subject = translator.value(from.left(), context);
    Code low = translator.value(from.right(), Conditions.namingBound(from, context));
    Code high = translator.value(to.right(), Conditions.namingBound(to, context));
    if (form == Form.VALUE) {
      return Code.of("$T.between($L, $L, $L)", Functions.COMPARISONS, subject, low, high);
    }
    String method = form.asksTrue() ? "between" : "notBetween";
    return form.finish(Code.of("$L.$N($L, $L)", subject, method, low, high));
  }

  private Code withSubjectOnce(List<Expr.Compare> run, boolean isAnd, Form form, Context context) {
    Expr subject = subject(run.get(0));
    Code value = translator.value(subject, context);
    String words = Wording.of(subject, context.hint());
    Symbol symbol = new Symbol(Integer.MIN_VALUE + boundSymbols++, words, subject.type());
    Local local = new Local(ValueTypes.of(subject.type()), localName(words, run, context));

    List<Expr> terms = new ArrayList<>();
    for (Expr.Compare term : run) {
      terms.add(new Expr.Compare(term.operator(), recast(term.left(), symbol), term.right()));
    }
    Expr junction = isAnd ? new Expr.And(terms) : new Expr.Or(terms);
    Context inner = context.binding(symbol, local).naming(junction, words + " comparisons");
    Code declaration = Code.statement("$T $N = $L", local.type(), local.name(), value);
    Code answer = Code.statement("return $L", write(junction, form, inner));
    Code body = Code.lines(List.of(declaration, answer)).declaring(local);
    return helpers.method(words + " test", form, form.javaType(junction), body);
  }

  /** A name that neither a local of these terms has, nor any field will get. */
  private String localName(String words, List<Expr.Compare> terms, Context context) {
    NameScope scope = helpers.names().nested();
    terms.stream()
        .flatMap(term -> Exprs.symbols(term).stream())
        .flatMap(symbol -> context.variables().of(symbol).local().stream())
        .distinct()
        .forEach(local -> scope.allocate(local.name()));
    return scope.allocate(JavaNames.variable(words));
  }

  private static Expr recast(Expr left, Symbol subject) {
    return left instanceof Expr.Cast cast && isWidening(cast)
        ? Exprs.mapOperands(cast, operand -> recast(operand, subject))
        : subject.ref();
  }
}
