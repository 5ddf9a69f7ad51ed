package dev.millrace.dsl.parse;

import com.google.common.base.Ascii;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Words;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;

/**
 * Explains why a piece did not parse.
 *
 * @param at the index of the first token that does not fit; the piece's size if it ends too soon
 */
record SyntaxError(Tokens tokens, List<Token> piece, int at) {
  private static final int LONGEST_QUOTED = 40;
  private static final String SOURCE_FIRST =
      "a pipeline starts with its source: from orders | select a, b";
  private static final Set<String> SAYS_AS =
      Set.of("select", "derive", "aggregate", "window", "rename");
  private static final Set<String> AWAITS_NAME =
      Set.of(
          ",",
          "(",
          "=",
          "table",
          "let",
          "from",
          "select",
          "derive",
          "drop",
          "filter",
          "rename",
          "per",
          "by",
          "on",
          "as",
          "write",
          "aggregate",
          "window");

  Problem explain() {
    if (at >= piece.size()) {
      return unfinished();
    }
    Token token = piece.get(at);
    Span span = tokens.span(token);
    if (token.getType() == PipeLexer.OPEN_STRING) {
      return Problem.at(span, "this string is not closed", "end it on the same line");
    } else if (token.getType() == PipeLexer.CURLY_STRING) {
      return Problem.at(span, "these are typographic quotes", "use straight ones: \"text\"");
    }
    Optional<Problem> misspelt = misspeltStatement();
    if (misspelt.isPresent()) {
      return misspelt.get();
    }
    String hint =
        characterHint(token)
            .or(this::sourceHint)
            .or(() -> Habits.hint(word(at - 1), word(at), word(at + 1)))
            .or(this::openingHint)
            .or(() -> Habits.ofPair(word(at - 2), word(at - 1)))
            .or(this::contextHint)
            .orElseGet(this::form);
    String noun = isStage() && at == 1 ? "there is no stage named " : "unexpected ";
    return Problem.at(span, noun + shown(token), hint);
  }

  private Problem unfinished() {
    Deque<Token> open = new ArrayDeque<>();
    for (Token token : piece) {
      if (token.getType() == PipeLexer.OPEN) {
        open.push(token);
      } else if (token.getType() == PipeLexer.CLOSE) {
        open.poll();
      }
    }
    if (!open.isEmpty()) {
      return Problem.at(tokens.span(open.pop()), "this '(' is not closed", "add ')'");
    }
    Token last = piece.get(piece.size() - 1);
    if (last.getType() == PipeLexer.PIPE) {
      return Problem.at(tokens.span(last), "a stage must follow this '|'", "add one, or remove it");
    }
    Span end = tokens.source().span(last.getStopIndex() + 1, last.getStopIndex() + 1);
    return Problem.at(
        end, "something is missing after " + shown(last), unclosedCase().orElseGet(this::form));
  }

  private Optional<String> characterHint(Token token) {
    String text = token.getText();
    if (token.getType() != PipeLexer.UNEXPECTED) {
      return Optional.empty();
    } else if (text.equals("`")) {
      return Optional.of("close a quoted name on the same line");
    } else if ("\u2018\u2019\u201C\u201D".contains(text)) {
      return Optional.of("use straight quotes: \"text\"");
    } else if ("\u2013\u2014\u2212".contains(text)) {
      return Optional.of("write '-'");
    }
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    return plain.equals(text) ? Optional.empty() : Optional.of("write '" + plain + "'");
  }

  /** Explains SQL's opening, or a file or a format where only a source's name can stand. */
  private Optional<String> sourceHint() {
    if (at == 0 && word(0).equals("select")) {
      return Optional.of(SOURCE_FIRST);
    } else if (!word(0).equals("from")) {
      return Optional.empty();
    } else if (at == 2 && Words.FORMATS.contains(word(at))) {
      return Optional.of(
          "state the format before the pipeline: table "
              + piece.get(1).getText()
              + " "
              + word(at)
              + "(...)");
    }
    boolean isPath = at == 1 ? isString(at) : at == 2 && Set.of(".", "/").contains(word(at));
    return isPath
        ? Optional.of("write a name, as in 'from orders', and give its file with --in orders=PATH")
        : Optional.empty();
  }

  private boolean isString(int index) {
    return piece.get(index).getType() == PipeLexer.STRING;
  }

  /** Whether a word follows a capitalised name that opens an item: {@code select Order No}. */
  private boolean continuesName() {
    return piece.get(at).getType() == PipeLexer.IDENTIFIER
        && piece.get(at - 1).getType() == PipeLexer.IDENTIFIER
        && AWAITS_NAME.contains(word(at - 2))
        && Character.isUpperCase(piece.get(at - 1).getText().codePointAt(0));
  }

  /** Explains a first word that opens no statement or stage. */
  private Optional<String> openingHint() {
    if (at == 1 && isStage()) {
      return Optional.of(
          Suggestions.didYouMean(word(at), Forms.STAGES.keySet())
              .orElse("the stages are " + String.join(", ", Forms.STAGES.keySet())));
    } else if (at > 0) {
      return Optional.empty();
    }
    return Suggestions.didYouMean(word(at), Forms.STATEMENTS.keySet())
        .or(() -> Optional.of(SOURCE_FIRST));
  }

  /** Notices a misspelt statement, which has been read as more of the one above it. */
  private Optional<Problem> misspeltStatement() {
    for (int i = Math.max(1, at - 1); i <= at; i++) {
      Token word = piece.get(i);
      if (word.getType() == PipeLexer.IDENTIFIER && tokens.span(word).column() == 1) {
        return Suggestions.didYouMean(word.getText(), Forms.STATEMENTS.keySet())
            .map(hint -> Problem.at(tokens.span(word), "unexpected " + shown(word), hint));
      }
    }
    return Optional.empty();
  }

  private Optional<String> contextHint() {
    String word = word(at);
    String before = word(at - 1);
    boolean startsLine = !tokens.onOneLine(piece.get(at - 1), piece.get(at));
    if (Forms.find(Forms.STAGES, word).isPresent() && (startsLine || !isStage())) {
      return Optional.of("put '|' before it");
    } else if (word.equals("on") && word(0).equals("join") && at <= 4) {
      return Optional.of("put '|' before 'join', or name two sources");
    } else if (word.equals("=") && isInCondition()) {
      return Optional.of("write '==' to compare");
    } else if (word.equals("as") && isStage() && SAYS_AS.contains(word(1))) {
      return Optional.of("the name comes first: name = value");
    } else if (word(1).equals("select") && word.length() == 1 && "(+-*/%".contains(word)) {
      return Optional.of("a computed column needs a name: name = value");
    } else if (word.equals("|") && count(PipeLexer.OPEN) > count(PipeLexer.CLOSE)) {
      return Optional.of("a '(' before it is not closed");
    } else if (isInequality(at)
        && IntStream.range(0, at - 1).anyMatch(this::isInequality)
        && !isInequality(at - 1)) {
      return Optional.of("comparisons do not chain; join them with 'and', or use 'between'");
    } else if (word.equals(".") && word(at + 1).matches("\\d+")) {
      return Optional.of("a number needs a digit before its point, as in 0.5");
    } else if (word.equals("by") && word(1).equals("aggregate")) {
      return Optional.of("group with 'per key'");
    } else if (Words.RESERVED.contains(word) && AWAITS_NAME.contains(before)) {
      return Optional.of(
          "it is a reserved word; as a name, write `" + piece.get(at).getText() + "`");
    } else if (before.equals("interval")) {
      return Habits.hint("", before, "");
    } else if (before.equals("case")) {
      return Optional.of("write: case when condition then value else value end");
    } else if (piece.get(at).getType() == PipeLexer.IDENTIFIER && isAfterNumber()) {
      return Optional.of("a name that starts with a digit needs back quotes");
    } else if (isStage() && (continuesName() || (isString(at) && AWAITS_NAME.contains(before)))) {
      return Optional.of("a name with spaces needs back quotes, as in `Order No`");
    }
    return unclosedCase();
  }

  private boolean isInequality(int index) {
    return word(index).matches("[<>]=?");
  }

  private boolean isAfterNumber() {
    Token before = piece.get(at - 1);
    return before.getType() == PipeLexer.INTEGER
        && before.getStopIndex() + 1 == piece.get(at).getStartIndex();
  }

  private boolean isInCondition() {
    return IntStream.range(0, at)
        .mapToObj(this::word)
        .anyMatch(Set.of("filter", "on", "when", "where", "if", "=")::contains);
  }

  private Optional<String> unclosedCase() {
    return count(PipeLexer.CASE) > count(PipeLexer.END)
        ? Optional.of("a 'case' needs its 'end'")
        : Optional.empty();
  }

  private long count(int type) {
    return piece.stream().filter(token -> token.getType() == type).count();
  }

  private String form() {
    Optional<String> form =
        isStage() ? Forms.find(Forms.STAGES, word(1)) : Forms.find(Forms.STATEMENTS, word(0));
    return form.map(text -> "the form is: " + text).orElse("");
  }

  private boolean isStage() {
    return piece.get(0).getType() == PipeLexer.PIPE && at > 0;
  }

  private String word(int index) {
    return index < 0 || index >= piece.size() ? "" : Name.fold(piece.get(index).getText());
  }

  private static String shown(Token token) {
    int first = token.getText().codePointAt(0);
    if (Character.isISOControl(first) || Character.getType(first) == Character.FORMAT) {
      return String.format(Locale.ROOT, "invisible character U+%04X", first);
    }
    return "'" + Ascii.truncate(token.getText(), LONGEST_QUOTED, "...") + "'";
  }
}
