package dev.millrace.dsl.types;

import com.google.common.collect.ImmutableMap;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.TypeName;
import dev.millrace.plan.Type;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads type names, and finds the type that holds the values of two others. */
public final class Types {
  private static final int INT_DIGITS = 10;
  private static final int LONG_DIGITS = 19;
  private static final List<String> NAMES =
      Stream.of(Type.Kind.values()).map(kind -> Name.fold(kind.name())).toList();
  private static final Map<String, String> SQL_NAMES =
      ImmutableMap.<String, String>builder()
          .put("bool", "boolean")
          .put("integer", "int")
          .put("smallint", "int")
          .put("tinyint", "int")
          .put("bigint", "long")
          .put("float", "double")
          .put("real", "double")
          .put("numeric", "decimal")
          .put("number", "decimal")
          .put("varchar", "string")
          .put("char", "string")
          .put("text", "string")
          .put("datetime", "timestamp")
          .buildOrThrow();

  private Types() {}

  /** Returns the type that a name stands for. */
  public static Type resolve(TypeName written) {
    String name = Name.fold(written.name());
    if (!NAMES.contains(name)) {
      throw Problem.at(
          written.span(),
          "there is no type named '" + written.name() + "'",
          SQL_NAMES.containsKey(name)
              ? "write '" + SQL_NAMES.get(name) + "'"
              : Suggestions.forName(name, NAMES, "types"));
    }
    Type.Kind kind = Type.Kind.valueOf(name.toUpperCase(Locale.ROOT));
    if (kind == Type.Kind.DECIMAL) {
      return decimal(written);
    } else if (!written.sizes().isEmpty()) {
      throw Problem.at(written.span(), "only a decimal has a size", "write '" + name + "'");
    }
    return new Type(kind, 0, 0);
  }

  private static Type decimal(TypeName written) {
    String example = "decimal(10,2) has 10 digits, 2 of them after the point";
    if (written.sizes().isEmpty()) {
      throw Problem.at(written.span(), "a decimal needs its precision and scale", example);
    }
    int precision = written.sizes().get(0);
    int scale = written.sizes().size() > 1 ? written.sizes().get(1) : 0;
    if (precision < 1 || precision > Type.MAX_PRECISION) {
      throw Problem.at(written.span(), "a decimal has from 1 to 38 digits");
    } else if (scale < 0 || scale > precision) {
      throw Problem.at(written.span(), "a decimal's scale is from 0 to its precision", example);
    }
    return Type.decimal(precision, scale);
  }

  /** Widens int to long to decimal to double, and date to timestamp. */
  public static Optional<Type> common(Type a, Type b) {
    if (a.equals(b)) {
      return Optional.of(a);
    } else if (isTime(a) && isTime(b)) {
      return Optional.of(Type.TIMESTAMP);
    } else if (!a.isNumber() || !b.isNumber()) {
      return Optional.empty();
    } else if (a.equals(Type.DOUBLE) || b.equals(Type.DOUBLE)) {
      return Optional.of(Type.DOUBLE);
    } else if (a.isInteger() && b.isInteger()) {
      return Optional.of(Type.LONG);
    }
    return Optional.of(
        decimal(Math.max(wholeDigits(a), wholeDigits(b)), Math.max(a.scale(), b.scale())));
  }

  /** Returns a decimal with room for that many digits before the point, as far as 38 allow. */
  public static Type decimal(int wholeDigits, int scale) {
    return Type.decimal(Math.max(1, Math.min(Type.MAX_PRECISION, wholeDigits + scale)), scale);
  }

  /** The most digits that an integer or decimal has before the point. */
  public static int wholeDigits(Type exact) {
    return switch (exact.kind()) {
      case INT -> INT_DIGITS;
      case LONG -> LONG_DIGITS;
      default -> exact.precision() - exact.scale();
    };
  }

  /** Whether this is a decimal of any size. */
  public static boolean isDecimal(Type type) {
    return type.kind() == Type.Kind.DECIMAL;
  }

  /** Whether this is {@code date} or {@code timestamp}. */
  public static boolean isTime(Type type) {
    return type.equals(Type.DATE) || type.equals(Type.TIMESTAMP);
  }

  /** Whether values of the two types are held alike at run time, so that no cast is needed. */
  public static boolean heldAlike(Type a, Type b) {
    return (a.isInteger() && b.isInteger()) || (a.kind() == b.kind() && a.scale() == b.scale());
  }

  /** Returns the type with an article, as in "an int". */
  public static String describe(Type type) {
    return (type.equals(Type.INT) ? "an " : "a ") + type;
  }
}
