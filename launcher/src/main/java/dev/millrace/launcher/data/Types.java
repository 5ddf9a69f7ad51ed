package dev.millrace.launcher.data;

import dev.millrace.plan.Table;
import dev.millrace.plan.Type;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;

/** Converts between the compiler's columns and the runtime's. */
final class Types {
  private Types() {}

  static Column toColumn(Table.Field field) {
    return new Column(field.name(), ColumnType.parse(field.type().toString()));
  }

  static Table.Field toField(Column column) {
    ColumnType type = column.type();
    return new Table.Field(
        column.name(),
        new Type(Type.Kind.valueOf(type.kind().name()), type.precision(), type.scale()));
  }
}
