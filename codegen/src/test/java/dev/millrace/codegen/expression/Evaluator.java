package dev.millrace.codegen.expression;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;

/** What the expressions under test are compiled into, in place of a mapper. */
public abstract class Evaluator {
  /** Stands in for a task, and gives every parameter the value 3. */
  public static final class Parameters {
    /** Fills the holder. */
    public LongValue parameter(String name, LongValue holder) {
      holder.set(3);
      return holder;
    }
  }

  protected final Parameters task = new Parameters();

  /** Computes one of the expressions. */
  public abstract Object evaluate(int index, Columns row);

  /** A row with a column of each type. */
  public static final class Columns extends Row {
    public final BooleanValue flag = booleanColumn("flag");
    public final LongValue quantity = intColumn("quantity");
    public final LongValue id = longColumn("id");
    public final DecimalValue price = decimalColumn("price", 10, 2);
    public final DoubleValue weight = doubleColumn("weight");
    public final StringValue name = stringColumn("name");
    public final DateValue due = dateColumn("due");
    public final TimestampValue seen = timestampColumn("seen");
  }
}
