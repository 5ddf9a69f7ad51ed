package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.TimeText;
import dev.millrace.dsl.syntax.TypeName;
import java.math.BigDecimal;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Decodes literals and type names. */
record LiteralReader(Tokens tokens) {
  private static final int LONGEST_NUMBER = 400;
  private static final int HEX_DIGITS = 4;

  Expression.Literal constant(PipeParser.ConstantContext constant) {
    return constant.literal() != null
        ? literal(constant.literal())
        : number(constant.getStop(), true, tokens.span(constant));
  }

  Expression.Literal literal(PipeParser.LiteralContext literal) {
    Span span = tokens.span(literal);
    if (literal.number() != null) {
      return number(literal.getStart(), false, span);
    } else if (literal.string() == null) {
      return new Expression.Literal(literal.NULL() != null ? null : literal.TRUE() != null, span);
    }
    String text = string(literal.string());
    Object value = text;
    if (literal.DATE() != null) {
      value = TimeText.date(text).orElseThrow(() -> TimeText.notADate(text, span));
    } else if (literal.TIMESTAMP() != null) {
      value = TimeText.timestamp(text).orElseThrow(() -> TimeText.notATimestamp(text, span));
    }
    return new Expression.Literal(value, span);
  }

  Expression.Literal number(Token token, boolean negative, Span span) {
    String text = (negative ? "-" : "") + token.getText();
    if (token.getType() == PipeLexer.DOUBLE) {
      double value = Double.parseDouble(text);
      if (Double.isInfinite(value)) {
        throw Problem.at(span, "this number is too large for a double");
      }
      return new Expression.Literal(value, span);
    }
    BigDecimal value = exact(text, span);
    boolean whole = value.scale() == 0 && value.unscaledValue().bitLength() < Long.SIZE;
    return new Expression.Literal(whole ? (Object) value.longValueExact() : value, span);
  }

  BigDecimal exact(String digits, Span span) {
    if (digits.length() > LONGEST_NUMBER) {
      throw Problem.at(span, "this number has too many digits");
    }
    return new BigDecimal(digits);
  }

  TypeName type(PipeParser.TypeContext type) {
    BigDecimal largest = BigDecimal.valueOf(Integer.MAX_VALUE);
    Span span = tokens.span(type);
    List<Integer> sizes =
        type.INTEGER().stream()
            .map(size -> exact(size.getText(), span).min(largest).intValue())
            .toList();
    return new TypeName(tokens.name(type.name()).text(), sizes, span);
  }

  String string(PipeParser.StringContext string) {
    String text = string.getText();
    if (string.RAW_STRING() != null) {
      return text.substring(2, text.length() - 1);
    }
    StringBuilder decoded = new StringBuilder();
    int at = 1;
    while (at < text.length() - 1) {
      char c = text.charAt(at);
      if (c != '\\') {
        decoded.append(c);
        at++;
      } else {
        decoded.append(escape(string.getStart(), at));
        at += 2 + (text.charAt(at + 1) == 'u' ? HEX_DIGITS : 0);
      }
    }
    return decoded.toString();
  }

  private char escape(Token string, int backslash) {
    String text = string.getText();
    int simple = "\\\"'ntr".indexOf(text.charAt(backslash + 1));
    if (simple >= 0) {
      return "\\\"'\n\t\r".charAt(simple);
    }
    int digits = backslash + 2;
    String hex = text.substring(digits, Math.min(text.length(), digits + HEX_DIGITS));
    if (text.charAt(backslash + 1) == 'u' && hex.matches("\\p{XDigit}{4}")) {
      return (char) Integer.parseInt(hex, 16);
    }
    int start = string.getStartIndex() + text.codePointCount(0, backslash);
    throw Problem.at(
        tokens.source().span(start, start + 2),
        "'" + tokens.source().slice(start, start + 2) + "' is not an escape",
        "double the backslash, or put r before the opening quote");
  }
}
