package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.ExpressionPrinter;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Builds expressions from their parse trees. */
final class ExpressionReader extends PipeBaseVisitor<Expression> {
  private final Tokens tokens;
  private final LiteralReader literals;

  ExpressionReader(Tokens tokens) {
    this.tokens = tokens;
    this.literals = new LiteralReader(tokens);
  }

  List<Expression> all(List<? extends ParserRuleContext> rules) {
    return rules.stream().map(this::visit).toList();
  }

  @Override
  public Expression visitExpr(PipeParser.ExprContext or) {
    List<Expression> terms = all(or.conjunction());
    return terms.size() == 1 ? terms.get(0) : new Expression.Or(terms, tokens.span(or));
  }

  @Override
  public Expression visitConjunction(PipeParser.ConjunctionContext and) {
    List<Expression> terms = all(and.negation());
    return terms.size() == 1 ? terms.get(0) : new Expression.And(terms, tokens.span(and));
  }

  @Override
  public Expression visitNegation(PipeParser.NegationContext negation) {
    Expression result = visit(negation.sum());
    PipeParser.TestContext test = negation.test();
    if (test != null) {
      Span span = tokens.span(negation.sum().getStart(), negation.getStop());
      result = test(result, test, span);
      if (test.getToken(PipeLexer.NOT, 0) != null) {
        result = new Expression.Not(result, span);
      }
    }
    for (int i = negation.nots.size() - 1; i >= 0; i--) {
      result = new Expression.Not(result, tokens.span(negation.nots.get(i), negation.getStop()));
    }
    return result;
  }

  private Expression test(Expression operand, PipeParser.TestContext test, Span span) {
    if (test instanceof PipeParser.CompareTestContext compare) {
      Expr.Comparison operator =
          operator(compare.op, Expr.Comparison.values(), ExpressionPrinter::symbol);
      return new Expression.Compare(operator, operand, visit(compare.sum()), span);
    } else if (test instanceof PipeParser.InTestContext in) {
      return new Expression.In(operand, all(in.expr()), span);
    } else if (test instanceof PipeParser.BetweenTestContext between) {
      return new Expression.Between(operand, visit(between.sum(0)), visit(between.sum(1)), span);
    } else if (test instanceof PipeParser.LikeTestContext like) {
      return new Expression.Like(operand, visit(like.sum()), span);
    }
    return new Expression.IsNull(operand, span);
  }

  @Override
  public Expression visitSum(PipeParser.SumContext sum) {
    return leftToRight(sum.product(), sum.ops);
  }

  @Override
  public Expression visitProduct(PipeParser.ProductContext product) {
    return leftToRight(product.unary(), product.ops);
  }

  private Expression leftToRight(List<? extends ParserRuleContext> operands, List<Token> symbols) {
    Expression result = visit(operands.get(0));
    for (int i = 0; i < symbols.size(); i++) {
      ParserRuleContext right = operands.get(i + 1);
      result =
          new Expression.Arithmetic(
              operator(symbols.get(i), Expr.Operation.values(), ExpressionPrinter::symbol),
              result,
              visit(right),
              tokens.span(operands.get(0).getStart(), right.getStop()));
    }
    return result;
  }

  private static <T> T operator(Token token, T[] operators, Function<T, String> symbol) {
    String text = token.getText();
    return Stream.of(operators).filter(o -> symbol.apply(o).equals(text)).findAny().orElseThrow();
  }

  @Override
  public Expression visitUnary(PipeParser.UnaryContext unary) {
    int signs = unary.signs.size();
    Expression result;
    if (signs > 0
        && unary.primary() instanceof PipeParser.LiteralExprContext constant
        && constant.literal().number() != null) {
      Span span = tokens.span(unary.signs.get(--signs), unary.getStop());
      result = literals.number(unary.getStop(), true, span);
    } else {
      result = visit(unary.primary());
    }
    for (int i = signs - 1; i >= 0; i--) {
      result = new Expression.Negate(result, tokens.span(unary.signs.get(i), unary.getStop()));
    }
    return result;
  }

  @Override
  public Expression visitLiteral(PipeParser.LiteralContext literal) {
    return literals.literal(literal);
  }

  @Override
  public Expression visitCount(PipeParser.CountContext count) {
    return count.parameter() != null
        ? visit(count.parameter())
        : literals.number(count.getStart(), false, tokens.span(count));
  }

  @Override
  public Expression visitParameter(PipeParser.ParameterContext parameter) {
    return new Expression.Parameter(tokens.name(parameter.word()).text(), tokens.span(parameter));
  }

  @Override
  public Expression.ColumnName visitColumn(PipeParser.ColumnContext column) {
    Optional<Name> source =
        column.word() == null ? Optional.empty() : Optional.of(tokens.name(column.name()));
    return new Expression.ColumnName(source, tokens.name(column.getStop()), tokens.span(column));
  }

  @Override
  public Expression visitCastExpr(PipeParser.CastExprContext cast) {
    return new Expression.Cast(
        visit(cast.expr()), literals.type(cast.type()), cast.TRY_CAST() != null, tokens.span(cast));
  }

  @Override
  public Expression visitCallExpr(PipeParser.CallExprContext call) {
    return new Expression.Call(
        tokens.name(call.callee()),
        all(call.args),
        call.DISTINCT() != null,
        Optional.ofNullable(call.condition).map(this::visit),
        tokens.span(call));
  }

  @Override
  public Expression visitCaseExpr(PipeParser.CaseExprContext choice) {
    List<Expression.When> branches = new ArrayList<>();
    for (int i = 0; i < choice.tests.size(); i++) {
      branches.add(new Expression.When(visit(choice.tests.get(i)), visit(choice.values.get(i))));
    }
    return new Expression.Case(
        branches, Optional.ofNullable(choice.otherwise).map(this::visit), tokens.span(choice));
  }

  @Override
  public Expression visitParenExpr(PipeParser.ParenExprContext brackets) {
    return visit(brackets.expr());
  }
}
