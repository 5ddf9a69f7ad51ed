package dev.millrace.dsl.types;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.LiteralPrinter;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.TimeText;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Brings operands to one type, with a cast wherever a value changes its form. */
public final class Conversions {
  private Conversions() {}

  /** Values of one kind of type and one scale, and the type that holds them all. */
  public record Unified(List<Expr> values, Type type) {}

  /** Converts a value, folding a constant. */
  public static Expr cast(Operand operand, Type to, boolean lenient) {
    if (operand.expr() instanceof Expr.Literal literal) {
      Optional<Expr.Literal> folded = Literals.convert(literal, to);
      if (folded.isPresent()) {
        return folded.get();
      }
    }
    return operand.type().equals(to)
        ? operand.expr()
        : new Expr.Cast(operand.expr(), to, lenient, Origins.of(operand.syntax()));
  }

  /** Converts a value to a type at least as wide, unless it is already held like one. */
  public static Expr widen(Operand operand, Type to) {
    boolean ready = !operand.isUntyped() && Types.heldAlike(operand.type(), to);
    return ready ? operand.expr() : cast(operand, to, false);
  }

  /** Converts an integer to a decimal: a constant to one of just its digits. */
  public static Expr toDecimal(Operand exact) {
    Optional<Long> constant = exact.constant(Long.class);
    if (constant.isPresent()) {
      return Literals.decimal(BigDecimal.valueOf(constant.get()));
    }
    return exact.type().isInteger()
        ? cast(exact, Types.decimal(Types.wholeDigits(exact.type()), 0), false)
        : exact.expr();
  }

  /** Returns the operand, which must be true, false or null. */
  public static Expr condition(Operand operand) {
    if (!operand.isUntyped() && !operand.type().equals(Type.BOOLEAN)) {
      throw Problem.at(
          operand.span(),
          "a condition is needed here, not " + operand.describe(),
          "compare it with something, or add 'is not null'");
    }
    return widen(operand, Type.BOOLEAN);
  }

  /** Widens values that stand in for one another, as the branches of a {@code case} do. */
  public static Unified unify(List<Operand> operands) {
    Type type = common(operands, "mix %s with %s");
    return new Unified(operands.stream().map(operand -> widen(operand, type)).toList(), type);
  }

  /** Converts values so that they compare by exact value, reading strings beside dates as dates. */
  public static List<Expr> comparable(List<Operand> written) {
    List<Operand> operands = withTimesRead(written);
    Type type = common(operands, "compare %s with %s");
    if (!Types.isDecimal(type)) {
      return operands.stream().map(operand -> widen(operand, type)).toList();
    }
    Type column =
        operands.stream()
            .filter(o -> Types.isDecimal(o.type()) && !(o.expr() instanceof Expr.Literal))
            .map(Operand::type)
            .findFirst()
            .orElse(type);
    return operands.stream().map(operand -> besideDecimal(operand, column)).toList();
  }

  private static Expr besideDecimal(Operand operand, Type column) {
    if (operand.isUntyped()) {
      return widen(operand, column);
    } else if (operand.expr() instanceof Expr.Literal literal) {
      Optional<Expr.Literal> rescaled = Literals.convertExactly(literal, column);
      if (rescaled.isPresent()) {
        return rescaled.get();
      }
    }
    return toDecimal(operand);
  }

  private static List<Operand> withTimesRead(List<Operand> operands) {
    if (operands.stream().noneMatch(operand -> Types.isTime(operand.type()))) {
      return operands;
    }
    return operands.stream()
        .map(o -> o.constant(String.class).map(text -> o.with(time(text, o.span()))).orElse(o))
        .toList();
  }

  /** Reads a string literal as a timestamp if it has a time of day, else as a date. */
  public static Expr.Literal time(String text, Span span) {
    return text.contains(":")
        ? new Expr.Literal(
            Type.TIMESTAMP,
            TimeText.timestamp(text).orElseThrow(() -> TimeText.notATimestamp(text, span)))
        : new Expr.Literal(
            Type.DATE, TimeText.date(text).orElseThrow(() -> TimeText.notADate(text, span)));
  }

  private static Type common(List<Operand> operands, String action) {
    boolean decimals = operands.stream().anyMatch(operand -> Types.isDecimal(operand.type()));
    Operand first = null;
    Type type = Type.STRING;
    for (Operand operand : operands) {
      if (operand.isUntyped()) {
        continue;
      }
      boolean justDigits = decimals && operand.constant(Long.class).isPresent();
      Type own = justDigits ? toDecimal(operand).type() : operand.type();
      Optional<Type> wider = first == null ? Optional.of(own) : Types.common(type, own);
      first = first == null ? operand : first;
      if (wider.isEmpty()) {
        throw Problem.at(
            operand.span(),
            "cannot " + action.formatted(first.describe(), operand.describe()),
            hint(operand, first.type()));
      }
      type = wider.get();
    }
    return type;
  }

  /** Says how to turn an operand into the type that is wanted. */
  public static String hint(Operand operand, Type wanted) {
    Optional<String> text = operand.constant(String.class);
    if (text.isPresent() && Types.isTime(wanted)) {
      return "write " + wanted + " " + LiteralPrinter.print(text.get());
    } else if (text.isPresent() && wanted.isNumber() && text.get().matches("-?\\d+(\\.\\d+)?")) {
      return "remove the quotes";
    } else if (wanted.equals(Type.STRING) && Literals.exactNumber(operand.expr()).isPresent()) {
      return "put it in quotes, or convert the string with cast(... as long)";
    }
    if (Types.isTime(wanted) && operand.type().isNumber()) {
      return "a date is written in quotes, as in \"2026-01-16\"";
    }
    boolean castable = operand.type().equals(Type.STRING) || wanted.equals(Type.STRING);
    return castable ? "convert it with cast(... as " + wanted + ")" : "";
  }
}
