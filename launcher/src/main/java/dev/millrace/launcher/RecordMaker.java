package dev.millrace.launcher;

import com.google.common.base.Throwables;
import com.google.common.primitives.Primitives;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a user's records from rows, matching components to columns by name. */
final class RecordMaker<R extends Record> {
  private final RecordComponent[] components;
  private final int[] positions;
  private final Constructor<R> constructor;

  RecordMaker(Class<R> type, List<Column> columns) {
    components = type.getRecordComponents();
    positions =
        Arrays.stream(components).mapToInt(component -> positionOf(component, columns)).toArray();
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("every record has its canonical constructor", e);
    }
    constructor.setAccessible(true);
  }

  private static int positionOf(RecordComponent component, List<Column> columns) {
    List<Column> named =
        columns.stream().filter(column -> column.name().equals(component.getName())).toList();
    if (named.isEmpty()) {
      named =
          columns.stream()
              .filter(column -> plain(column.name()).equalsIgnoreCase(plain(component.getName())))
              .toList();
    }
    if (named.size() != 1) {
      throw new UsageException(
          nameOf(component) + " must match exactly one of the columns " + columns);
    }
    Column column = named.get(0);
    Class<?> wanted = Primitives.wrap(component.getType());
    Class<?> given = javaTypeOf(column.type());
    if (!wanted.isAssignableFrom(given)
        && !(wanted == Integer.class && column.type().equals(ColumnType.INT))) {
      throw new UsageException(
          nameOf(component)
              + " cannot hold the column "
              + column
              + "; make it a "
              + given.getSimpleName());
    }
    return columns.indexOf(column);
  }

  private static String plain(String name) {
    return name.replace("_", "").replace(" ", "");
  }

  private static String nameOf(RecordComponent component) {
    return component.getDeclaringRecord().getSimpleName() + "." + component.getName();
  }

  private static Class<?> javaTypeOf(ColumnType type) {
    return switch (type.kind()) {
      case BOOLEAN -> Boolean.class;
      case INT, LONG -> Long.class;
      case DECIMAL -> BigDecimal.class;
      case DOUBLE -> Double.class;
      case STRING -> String.class;
      case DATE -> LocalDate.class;
      case TIMESTAMP -> LocalDateTime.class;
    };
  }

  R make(List<@Nullable Object> row) {
    @Nullable Object[] arguments = new Object[components.length];
    for (int index = 0; index < arguments.length; index++) {
      arguments[index] = argument(components[index], row.get(positions[index]));
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Object argument(RecordComponent component, @Nullable Object value) {
    Class<?> boxed = Primitives.wrap(component.getType());
    if (value == null && component.getType().isPrimitive()) {
      throw new MillraceException(
          nameOf(component) + " cannot hold a null; make it a " + boxed.getSimpleName());
    }
    return value instanceof Long number && boxed == Integer.class
        ? Integer.valueOf(number.intValue())
        : value;
  }
}
