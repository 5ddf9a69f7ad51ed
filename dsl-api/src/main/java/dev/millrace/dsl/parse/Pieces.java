package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Cuts a file's tokens into statements, and each statement at its outermost {@code |} signs. */
final class Pieces {
  private static final Set<String> SQL_JOIN_PREFIXES =
      Set.of("left", "right", "full", "inner", "outer", "cross", "semi", "anti");

  private final Tokens tokens;
  private final List<List<List<Token>>> statements = new ArrayList<>();
  private List<Token> piece = new ArrayList<>();
  private int brackets;
  private int cases;

  private Pieces(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Returns the pieces of each statement. None is empty. */
  static List<List<List<Token>>> cut(Tokens tokens, Diagnostics diagnostics) {
    PipeLexer lexer = new PipeLexer(CharStreams.fromString(tokens.source().text()));
    Pieces pieces = new Pieces(tokens);
    Token semicolon = null;
    List<? extends Token> all = lexer.getAllTokens();
    for (int i = 0; i < all.size(); i++) {
      Token token = all.get(i);
      if (token.getType() == PipeLexer.FOREIGN_COMMENT) {
        String opening = token.getText().substring(0, 2);
        diagnostics.report(
            Problem.at(
                tokens.span(token), "'" + opening + "' does not start a comment", "use '#'"));
      } else if (token.getType() == PipeLexer.SEMICOLON) {
        semicolon = token;
      } else {
        pieces.add(token, semicolon, i + 1 < all.size() && couldBeNamed(all.get(i + 1)));
        semicolon = null;
      }
    }
    return pieces.statements;
  }

  /** Whether a token can follow the word that opens a statement. If not, the word is misused. */
  private static boolean couldBeNamed(Token token) {
    int first = token.getText().codePointAt(0);
    return Character.isLetter(first) || "_`(".indexOf(first) >= 0;
  }

  /** Adds a token. A semicolon before it is dropped if a statement ends there. */
  private void add(Token token, @Nullable Token semicolon, boolean beforeName) {
    if (statements.isEmpty() || (beforeName && startsStatement(token, semicolon != null))) {
      statements.add(new ArrayList<>());
      startPiece();
    } else {
      if (semicolon != null) {
        piece.add(semicolon);
      }
      if (token.getType() == PipeLexer.PIPE && brackets == 0) {
        startPiece();
      }
    }
    trackNesting(token);
    piece.add(token);
  }

  private void startPiece() {
    piece = new ArrayList<>();
    statements.get(statements.size() - 1).add(piece);
    brackets = 0;
    cases = 0;
  }

  private boolean startsStatement(Token token, boolean afterSemicolon) {
    Token previous = piece.get(piece.size() - 1);
    boolean startsLine = afterSemicolon || !tokens.onOneLine(previous, token);
    if (freesReservedWord(previous) || (brackets > 0 && !startsLine)) {
      return false;
    }
    return switch (token.getType()) {
      case PipeLexer.PARAM, PipeLexer.TABLE, PipeLexer.FUNCTION, PipeLexer.LET -> true;
      case PipeLexer.FROM, PipeLexer.JOIN ->
          previous.getType() != PipeLexer.PIPE
              && previous.getType() != PipeLexer.ASSIGN
              && previous.getType() != PipeLexer.OPEN
              && (startsLine || !looksLikeSql(previous));
      default -> false;
    };
  }

  private boolean looksLikeSql(Token previous) {
    return SQL_JOIN_PREFIXES.contains(Name.fold(previous.getText()))
        || piece.get(0).getType() == PipeLexer.SELECT;
  }

  private static boolean freesReservedWord(Token token) {
    int type = token.getType();
    return type == PipeLexer.DOT || type == PipeLexer.DOLLAR || type == PipeLexer.PARAM;
  }

  private void trackNesting(Token token) {
    if (token.getType() == PipeLexer.OPEN) {
      brackets++;
    } else if (token.getType() == PipeLexer.CLOSE) {
      brackets = Math.max(0, brackets - 1);
    } else if (piece.isEmpty() || !freesReservedWord(piece.get(piece.size() - 1))) {
      cases += token.getType() == PipeLexer.CASE ? 1 : 0;
      cases -= token.getType() == PipeLexer.END && cases > 0 ? 1 : 0;
    }
    if (brackets + cases > Limits.NESTING) {
      throw Problem.at(
          tokens.span(token),
          "this is nested more than " + Limits.NESTING + " deep",
          "name the inner parts with 'derive' or 'let'");
    }
  }
}
