package dev.millrace.samples.fluent;

import static dev.millrace.api.Aggregates.count;
import static dev.millrace.api.Pipelines.longColumn;
import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.table;
import static dev.millrace.api.TextFunctions.lower;
import static dev.millrace.api.TextFunctions.split;

import dev.millrace.api.Column;
import dev.millrace.api.Format;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;
import dev.millrace.api.Table;

/** The five most frequent words of a text. */
public final class WordCount implements PipelineDefinition {
  private static final Column<String> LINE = stringColumn("line");
  private static final Column<String> WORD = stringColumn("word");
  private static final Column<Long> N = longColumn("n");
  private static final Table TEXT = table("text", LINE).at("data/mill.txt").format(Format.lines());

  @Override
  public Pipeline define() {
    return Pipelines.from(TEXT)
        .explode(split(lower(LINE), "\\P{L}+").as(WORD))
        .filterHasValue(WORD)
        .aggregate(count().as(N))
        .per(WORD)
        .topN(5)
        .by(N.desc(), WORD.asc())
        .write("result");
  }
}
