package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.row.Instances;
import dev.millrace.runtime.row.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;

/**
 * The base of generated composite keys. Rows with equal partition columns form a group. Within it
 * the sides arrive in the order listed, each sorted by its order columns. A subclass has a public
 * constructor without arguments.
 */
public abstract class ShuffleKey extends EncodedKey {
  /** The most sides that a key may have. */
  public static final int MOST_SIDES = 128;

  private final SideLayout[] sides;

  // Where sides are partitioned in different shapes, the partition columns follow a byte that names
  // the first side of their shape. Then no key is a prefix of another, and each can be decoded.
  private final byte[] firstOfShape;
  private final int partitionStart;
  private SideLayout current;

  /** Creates a key for rows of these sides, each of its own class. */
  protected ShuffleKey(Side... declared) {
    if (declared.length > MOST_SIDES) {
      throw new MillraceException(
          declared.length + " inputs meet in one shuffle, which takes at most " + MOST_SIDES);
    }
    sides = new SideLayout[declared.length];
    firstOfShape = new byte[sides.length];
    List<String> shapes = new ArrayList<>();
    for (int index = 0; index < sides.length; index++) {
      sides[index] = new SideLayout(declared[index], index);
      shapes.add(sides[index].shape);
      firstOfShape[index] = (byte) shapes.indexOf(sides[index].shape);
    }
    partitionStart = new HashSet<>(shapes).size() <= 1 ? ROUTE_BYTES : ROUTE_BYTES + 1;
    current = sides.length > 0 ? sides[0] : new SideLayout(side(NoRow.class), 0);
  }

  /** Starts the declaration of a side. */
  protected static Side side(Class<? extends Row> rowType) {
    return new Side(rowType);
  }

  /** Returns a new key of a generated class. */
  public static ShuffleKey create(Class<? extends ShuffleKey> type) {
    return Instances.create(type);
  }

  /** Becomes the key of this row, and returns itself. */
  public final ShuffleKey of(Row row) {
    if (current.rowType() != row.getClass()) {
      current = layoutOf(row.getClass());
    }
    content.bytes()[ROUTE_BYTES] = firstOfShape[current.index()];
    content.setLength(partitionStart);
    current.writePartition(row, content);
    groupLength = content.length();
    content.writeByte(current.tag());
    current.writeOrder(row, content);
    setRoute(Routes.ofGroup(content.bytes(), ROUTE_BYTES, groupLength));
    return this;
  }

  /** Where the partition columns start in a key's bytes. They end with its group. */
  public final int partitionStart() {
    return partitionStart;
  }

  /** The position of a side that can decode the partition columns of an encoded key. */
  final int sideForPartition(byte[] bytes, int keyStart) {
    return partitionStart == ROUTE_BYTES ? 0 : bytes[keyStart + ROUTE_BYTES];
  }

  /** The side of the row that was last given to {@link #of}. */
  public final SideLayout layout() {
    return current;
  }

  /** The side of this row class. */
  public final SideLayout layoutOf(Class<? extends Row> rowType) {
    for (SideLayout side : sides) {
      if (side.rowType() == rowType) {
        return side;
      }
    }
    throw new IllegalArgumentException(rowType + " is not a side of " + getClass());
  }

  /** All sides, in order. */
  public final List<SideLayout> layouts() {
    return List.of(sides);
  }

  /** Describes the partition columns of an encoded key, as in {@code uid = u17, dt = null}. */
  public final String describeGroup(int side, byte[] bytes, int keyStart) {
    Row row = Row.create(sides[side].rowType());
    sides[side].readPartition(row, new ByteSource().reset(bytes, keyStart + partitionStart));
    StringJoiner text = new StringJoiner(", ");
    for (int column : sides[side].partitionColumns()) {
      text.add(row.columns().get(column).name() + " = " + row.value(column));
    }
    return text.setEmptyValue("all rows").toString();
  }

  /** What a key without sides is the key of. */
  public static final class NoRow extends Row {}

  @Override
  public final String toString() {
    String name = getClass().getSimpleName();
    if (length() == 0) {
      return name;
    }
    StringBuilder rest = new StringBuilder();
    for (int at = groupLength; at < length(); at++) {
      rest.append(Integer.toHexString((bytes()[at] & 0xFF) | 0x100), 1, 3);
    }
    return name
        + "{"
        + describeGroup(sideForPartition(bytes(), 0), bytes(), 0)
        + "; side and order "
        + rest
        + "}";
  }
}
