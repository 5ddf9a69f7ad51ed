package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.syntax.StorageClause;
import dev.millrace.dsl.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Builds statements from their parse trees. */
final class StatementReader {
  private final Tokens tokens;
  private final LiteralReader literals;

  StatementReader(Tokens tokens) {
    this.tokens = tokens;
    this.literals = new LiteralReader(tokens);
  }

  /** Returns a declaration, or a pipeline as far as its first {@code |}. */
  Statement opening(PipeParser.FirstPieceContext piece) {
    if (piece.paramStatement() != null) {
      return param(piece.paramStatement());
    } else if (piece.tableStatement() != null) {
      return table(piece.tableStatement());
    } else if (piece.functionStatement() != null) {
      return function(piece.functionStatement());
    }
    Source.Chain chain = new StageReader(tokens).chain(piece.start(), List.of());
    Span span = tokens.span(piece.getStart(), piece.start().getStop());
    return piece.LET() == null
        ? new Statement.Output(chain, Optional.empty(), span)
        : new Statement.Let(tokens.name(piece.name()), chain, span);
  }

  Statement.Write write(PipeParser.WriteContext write) {
    String name = write.name().getText();
    if (Words.FORMATS.contains(Name.fold(name))) {
      throw Problem.at(
          tokens.span(write.name()),
          "'write' needs the output's name before its format",
          "as in: write result " + name);
    }
    return new Statement.Write(
        tokens.name(write.name()), storage(write.storage()), tokens.span(write));
  }

  private Statement param(PipeParser.ParamStatementContext param) {
    return new Statement.Param(
        tokens.name(param.word()),
        literals.type(param.type()),
        Optional.ofNullable(param.constant()).map(literals::constant),
        tokens.span(param));
  }

  private Statement table(PipeParser.TableStatementContext table) {
    List<Statement.ColumnDefinition> columns =
        table.columnDef().stream()
            .map(
                c -> new Statement.ColumnDefinition(tokens.name(c.name()), literals.type(c.type())))
            .toList();
    return new Statement.Input(
        tokens.name(table.name()), columns, storage(table.storage()), tokens.span(table));
  }

  private Statement function(PipeParser.FunctionStatementContext function) {
    String method =
        function.javaName().word().stream()
            .map(word -> tokens.name(word).text())
            .collect(Collectors.joining("."));
    return new Statement.JavaMethod(
        tokens.name(function.name()),
        function.inputs.stream().map(literals::type).toList(),
        literals.type(function.result),
        new Name(method, tokens.span(function.javaName())),
        tokens.span(function));
  }

  private StorageClause storage(PipeParser.StorageContext storage) {
    Optional<PipeParser.FormatContext> format = Optional.ofNullable(storage.format());
    return new StorageClause(
        Optional.ofNullable(storage.string())
            .map(path -> new StorageClause.Location(literals.string(path), tokens.span(path))),
        format.map(tokens::name),
        format.stream().flatMap(named -> named.option().stream()).map(this::option).toList(),
        storage.name().stream().map(tokens::name).toList());
  }

  private StorageClause.Option option(PipeParser.OptionContext option) {
    return new StorageClause.Option(
        tokens.name(option.word()), literals.constant(option.constant()));
  }
}
