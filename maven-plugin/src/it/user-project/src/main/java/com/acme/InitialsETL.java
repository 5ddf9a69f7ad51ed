package com.acme;

import static dev.millrace.api.DataType.STRING;
import static dev.millrace.api.Pipelines.from;
import static dev.millrace.api.Pipelines.function;
import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.table;

import dev.millrace.api.Column;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Table;
import dev.millrace.api.UserFunction;

public final class InitialsETL implements PipelineDefinition {
  static final Column<String> NAME = stringColumn("name");
  static final Table USERS = table("users", NAME);
  static final UserFunction<String> INITIAL = function(STRING, Text.class, "initial", STRING);

  @Override
  public Pipeline define() {
    return from(USERS).select(INITIAL.call(NAME).as("letter")).write("result");
  }
}
