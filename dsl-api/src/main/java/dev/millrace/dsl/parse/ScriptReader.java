package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads a file into a syntax tree, in which text with an error becomes an "unreadable" node. */
public final class ScriptReader {
  private final Tokens tokens;
  private final Diagnostics diagnostics;
  private final StatementReader statements;
  private final StageReader stages;

  private ScriptReader(SourceText source, Diagnostics diagnostics) {
    this.tokens = new Tokens(source);
    this.diagnostics = diagnostics;
    this.statements = new StatementReader(tokens);
    this.stages = new StageReader(tokens);
  }

  /** Returns the tree, and reports each syntax error. */
  public static Script read(SourceText source, Diagnostics diagnostics) {
    ScriptReader reader = new ScriptReader(source, diagnostics);
    Span start = source.span(0, 0);
    return new Script(
        diagnostics
            .attempt(reader::file)
            .orElseGet(() -> List.of(new Statement.Unreadable(Optional.empty(), start))),
        start);
  }

  private List<Statement> file() {
    if (tokens.source().length() > Limits.SOURCE_LENGTH) {
      throw Problem.at(
          tokens.source().span(0, 0),
          "this file is longer than " + Limits.spell(Limits.SOURCE_LENGTH) + " characters",
          "keep long lists of values in a table, and join it");
    }
    return Pieces.cut(tokens, diagnostics).stream().map(this::statement).toList();
  }

  private Statement statement(List<List<Token>> pieces) {
    List<Token> first = pieces.get(0);
    Optional<Statement> opening =
        diagnostics.attempt(() -> statements.opening(parse(first, PipeParser::firstPiece)));

    List<Stage> later = new ArrayList<>();
    Statement.Write write = null;
    for (List<Token> piece : pieces.subList(1, pieces.size())) {
      Node step =
          diagnostics
              .attempt(() -> step(piece))
              .orElseGet(() -> new Stage.Unreadable(tokens.span(piece)));
      if (write != null) {
        diagnostics.report(
            Problem.at(
                write.span(),
                "'write' must end its pipeline",
                "to use these rows again, name them with 'let'"));
        later.add(new Stage.Unreadable(write.span()));
        write = null;
      } else if (step instanceof Statement.Write end) {
        write = end;
      } else {
        later.add((Stage) step);
      }
    }
    Optional<Statement.Write> end = Optional.ofNullable(write);
    return opening
        .flatMap(head -> diagnostics.attempt(() -> continued(head, later, end)))
        .orElseGet(() -> new Statement.Unreadable(declaredName(first), tokens.span(first)));
  }

  private Node step(List<Token> piece) {
    PipeParser.LaterPieceContext step = parse(piece, PipeParser::laterPiece);
    return step.write() == null ? stages.visit(step.stage()) : statements.write(step.write());
  }

  private static Statement continued(
      Statement head, List<Stage> later, Optional<Statement.Write> write) {
    if (head instanceof Statement.Output output) {
      return new Statement.Output(extended(output.chain(), later), write, output.span());
    } else if (head instanceof Statement.Let let) {
      if (write.isPresent()) {
        throw Problem.at(
            write.get().span(),
            "a 'let' cannot end in 'write'",
            "write it in a pipeline of its own: from " + let.name().text() + " | write ...");
      }
      return new Statement.Let(let.name(), extended(let.chain(), later), let.span());
    } else if (!later.isEmpty() || write.isPresent()) {
      throw Problem.at(
          later.isEmpty() ? write.orElseThrow().span() : later.get(0).span(),
          "this stage has no pipeline to belong to",
          "start one with 'from' and a table's name");
    }
    return head;
  }

  private static Source.Chain extended(Source.Chain chain, List<Stage> later) {
    return new Source.Chain(
        chain.first(), Stream.concat(chain.stages().stream(), later.stream()).toList());
  }

  private Optional<Name> declaredName(List<Token> piece) {
    int opening = piece.get(0).getType();
    return piece.size() < 2 || opening == PipeLexer.FROM || opening == PipeLexer.JOIN
        ? Optional.empty()
        : Optional.of(tokens.name(piece.get(1)));
  }

  /** Tries ANTLR's fast prediction first, and its exact one only on text that fails. */
  private <T> T parse(List<Token> piece, Function<PipeParser, T> rule) {
    Token offending = piece.get(0);
    for (PredictionMode mode : List.of(PredictionMode.SLL, PredictionMode.LL)) {
      PipeParser parser = new PipeParser(new CommonTokenStream(new ListTokenSource(piece)));
      parser.removeErrorListeners();
      parser.setErrorHandler(new BailErrorStrategy());
      parser.getInterpreter().setPredictionMode(mode);
      try {
        return rule.apply(parser);
      } catch (ParseCancellationException e) {
        offending =
            ((RecognitionException) Objects.requireNonNull(e.getCause())).getOffendingToken();
      }
    }
    throw new SyntaxError(tokens, piece, offending.getTokenIndex()).explain();
  }
}
