package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Frame;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the frame of a window. */
final class Frames {
  private static final Frame WHOLE_PARTITION = new Frame(false, Optional.empty(), Optional.empty());
  private static final Frame UP_TO_PEERS =
      new Frame(true, Optional.empty(), Optional.of(BigDecimal.ZERO));
  private static final BigDecimal LARGEST_OFFSET = BigDecimal.TEN.pow(18);

  private Frames() {}

  static Frame check(Optional<Stage.Bounds> written, List<SortKey> by) {
    if (written.isEmpty()) {
      return by.isEmpty() ? WHOLE_PARTITION : UP_TO_PEERS;
    }
    Span span = written.get().span();
    Frame frame = written.get().frame();
    List<BigDecimal> offsets = Stream.concat(frame.low().stream(), frame.high().stream()).toList();
    if (offsets.size() == 2 && offsets.get(0).compareTo(offsets.get(1)) > 0) {
      throw Problem.at(
          span, "this frame ends before it starts", "earlier rows are negative, as in -2..0");
    } else if (offsets.stream().anyMatch(offset -> offset.abs().compareTo(LARGEST_OFFSET) > 0)) {
      throw Problem.at(span, "this offset is too large", "leave an end out to make it unbounded");
    } else if (!frame.range()) {
      if (offsets.stream().anyMatch(offset -> offset.scale() > 0)) {
        throw Problem.at(span, "'rows' counts whole rows", "'range' measures the order key");
      }
      return frame;
    } else if (offsets.stream().allMatch(offset -> offset.signum() == 0)) {
      return by.isEmpty() || offsets.isEmpty() ? WHOLE_PARTITION : frame;
    }
    if (by.size() != 1 || !isMeasurable(by.get(0).column().type())) {
      throw Problem.at(
          span,
          "a range with an offset needs exactly one number, date or timestamp after 'by'",
          "'rows' counts rows in any order");
    }
    return frame;
  }

  private static boolean isMeasurable(Type type) {
    return type.isNumber() || Types.isTime(type);
  }
}
