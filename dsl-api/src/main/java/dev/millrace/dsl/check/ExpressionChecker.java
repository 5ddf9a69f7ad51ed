package dev.millrace.dsl.check;

import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.function.Signature;
import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Literals;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Operators;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JavaFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resolves and types expressions. */
final class ExpressionChecker {
  private final Context context;
  private final Resolver resolver;
  private int depth;

  ExpressionChecker(Context context, Resolver resolver) {
    this.context = context;
    this.resolver = resolver;
  }

  Operand check(Expression expression) {
    if (depth > Limits.EXPRESSION_DEPTH) {
      throw new TooDeep();
    }
    depth++;
    try {
      return new Operand(value(expression), expression);
    } catch (TooDeep tooDeep) {
      if (depth > 1) {
        throw tooDeep;
      }
      throw Problem.at(
          expression.span(),
          "this expression is more than "
              + Limits.spell(Limits.EXPRESSION_DEPTH)
              + " operations deep",
          "compute it in parts with 'derive'");
    } finally {
      depth--;
    }
  }

  /** Checks every expression, so that each one's errors are reported. */
  List<Operand> checkAll(List<Expression> expressions) {
    return context.diagnostics().all(expressions, this::check);
  }

  Expr condition(Expression expression) {
    return Conversions.condition(check(expression));
  }

  private Expr value(Expression expression) {
    if (expression instanceof Expression.Literal literal) {
      return Literals.typed(literal);
    } else if (expression instanceof Expression.ColumnName column) {
      return resolver.column(column);
    } else if (expression instanceof Expression.Parameter parameter) {
      return new Expr.Param(context.declarations().parameter(parameter.name(), parameter.span()));
    } else if (expression instanceof Expression.Arithmetic sum) {
      List<Operand> sides = checkAll(List.of(sum.left(), sum.right()));
      return Operators.arithmetic(sum.operator(), sides.get(0), sides.get(1), sum);
    } else if (expression instanceof Expression.Negate negate) {
      return negate(negate);
    } else if (expression instanceof Expression.Cast cast) {
      return cast(cast);
    } else if (expression instanceof Expression.Case choice) {
      return choice(choice);
    } else if (expression instanceof Expression.Call call) {
      return call(call);
    }
    return test(expression);
  }

  private Expr test(Expression expression) {
    if (expression instanceof Expression.And and) {
      return Exprs.and(conditions(and.terms()).stream().flatMap(ExpressionChecker::allOf).toList());
    } else if (expression instanceof Expression.Or or) {
      return new Expr.Or(
          conditions(or.terms()).stream().flatMap(ExpressionChecker::anyOf).toList());
    } else if (expression instanceof Expression.Not not) {
      return new Expr.Not(condition(not.operand()));
    } else if (expression instanceof Expression.IsNull test) {
      return new Expr.IsNull(check(test.operand()).expr());
    } else if (expression instanceof Expression.Compare compare) {
      List<Operand> sides = checkAll(List.of(compare.left(), compare.right()));
      return Operators.compare(compare.operator(), sides.get(0), sides.get(1));
    } else if (expression instanceof Expression.Like like) {
      return Catalog.LIKE.call(checkAll(List.of(like.operand(), like.pattern())), like);
    } else if (expression instanceof Expression.Between between) {
      List<Operand> parts = checkAll(List.of(between.operand(), between.low(), between.high()));
      context.copies().spend(parts.get(0), 1);
      return new Expr.And(
          List.of(
              Operators.compare(Expr.Comparison.GE, parts.get(0), parts.get(1)),
              Operators.compare(Expr.Comparison.LE, parts.get(0), parts.get(2))));
    }
    return membership((Expression.In) expression);
  }

  private List<Expr> conditions(List<Expression> terms) {
    return context.diagnostics().all(terms, this::condition);
  }

  private static Stream<Expr> allOf(Expr term) {
    return term instanceof Expr.And and ? and.terms().stream() : Stream.of(term);
  }

  private static Stream<Expr> anyOf(Expr term) {
    return term instanceof Expr.Or or ? or.terms().stream() : Stream.of(term);
  }

  private Expr membership(Expression.In in) {
    List<Operand> all =
        checkAll(Stream.concat(Stream.of(in.operand()), in.options().stream()).toList());
    List<Expr> values = Conversions.comparable(all);
    Expr sought = values.get(0);
    List<Expr> options = values.subList(1, values.size());
    if (options.stream().allMatch(Expr.Literal.class::isInstance)) {
      return new Expr.In(sought, options.stream().map(Expr.Literal.class::cast).toList());
    }
    context.copies().spend(all.get(0), options.size());
    List<Expr> tests =
        options.stream().<Expr>map(o -> new Expr.Compare(Expr.Comparison.EQ, sought, o)).toList();
    return tests.size() == 1 ? tests.get(0) : new Expr.Or(tests);
  }

  private Expr negate(Expression.Negate negate) {
    Operand operand = check(negate.operand());
    if (!operand.isUntyped() && !operand.type().isNumber()) {
      throw Problem.at(
          operand.span(),
          "'-' needs a number, not " + operand.describe(),
          "to reverse an order, put 'desc' after the key");
    }
    return Catalog.NEGATE.call(List.of(operand), negate);
  }

  private Expr cast(Expression.Cast cast) {
    Operand operand = new Operand(check(cast.operand()).expr(), cast);
    return Operators.cast(operand, Types.resolve(cast.type()), cast.lenient());
  }

  private Expr choice(Expression.Case choice) {
    List<Expression> parts = new ArrayList<>();
    choice.branches().forEach(when -> parts.add(when.condition()));
    choice.branches().forEach(when -> parts.add(when.value()));
    parts.add(choice.otherwise().orElse(new Expression.Literal(null, choice.span())));
    List<Operand> checked = checkAll(parts);
    int count = choice.branches().size();
    Conversions.Unified results = Conversions.unify(checked.subList(count, checked.size()));
    List<Expr.When> branches =
        IntStream.range(0, count)
            .mapToObj(
                i -> new Expr.When(Conversions.condition(checked.get(i)), results.values().get(i)))
            .toList();
    return new Expr.Case(branches, results.values().get(count), results.type());
  }

  private Expr call(Expression.Call call) {
    Name name = call.function();
    Optional<AggregateFunction> aggregate = AggregateFunction.named(name);
    if (aggregate.isPresent()) {
      return resolver.aggregate(aggregate.get(), call);
    } else if (Catalog.splitter(name).isPresent()) {
      throw Problem.at(
          call.span(),
          "'" + name.key() + "' gives many values, so it can only follow 'explode'",
          "for one piece, use split_part or json_get");
    }
    Optional<Signature> builtIn = Catalog.scalar(name);
    if (builtIn.isPresent()) {
      return builtIn.get().call(plainArguments(call), call);
    }
    JavaFunction function = context.declarations().function(name);
    return JavaMethods.call(function, plainArguments(call), call);
  }

  /** Checks the arguments of a function of one row. */
  List<Operand> plainArguments(Expression.Call call) {
    if (call.distinct() || call.condition().isPresent()) {
      String word = call.distinct() ? "distinct" : "where";
      throw Problem.at(call.span(), "only an aggregate takes '" + word + "'");
    }
    return checkAll(call.arguments());
  }

  /** Unwinds to the outermost expression, which is the one to report. */
  private static final class TooDeep extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooDeep() {
      super(null, null, false, false);
    }
  }
}
