package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.SourceText;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Name;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Finds the places and names that tokens stand for. */
record Tokens(SourceText source) {
  Span span(Token token) {
    return span(token, token);
  }

  Span span(Token first, Token last) {
    return source.span(first.getStartIndex(), last.getStopIndex() + 1);
  }

  Span span(ParserRuleContext rule) {
    return span(rule.getStart(), rule.getStop());
  }

  Span span(List<Token> tokens) {
    return span(tokens.get(0), tokens.get(tokens.size() - 1));
  }

  Name name(ParserRuleContext rule) {
    return name(rule.getStart());
  }

  Name name(Token token) {
    String text = token.getText();
    if (token.getType() == PipeLexer.QUOTED_NAME) {
      text = text.substring(1, text.length() - 1).replace("``", "`");
    }
    return new Name(text, span(token));
  }

  boolean onOneLine(Token first, Token second) {
    return span(first).line() == span(second).line();
  }
}
