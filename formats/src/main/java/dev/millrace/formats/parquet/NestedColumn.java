package dev.millrace.formats.parquet;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.formats.stored.JsonBuilder;
import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A list, map or struct, which the library assembles, as JSON text. */
final class NestedColumn extends BatchColumn {
  private final RecordReader<Group> records;
  private final Group[] batch = new Group[BATCH_ROWS];

  /** Reads the only field of a schema. */
  NestedColumn(MessageType schema, PageReadStore rowGroup, Value value) {
    super(schema.getFieldName(0), ColumnType.STRING, value);
    records =
        new ColumnIOFactory()
            .getColumnIO(schema)
            .getRecordReader(rowGroup, new GroupRecordConverter(schema));
  }

  @Override
  int available() {
    return BATCH_ROWS;
  }

  @Override
  void fill(int rows) {
    for (int row = 0; row < rows; row++) {
      batch[row] = records.read();
    }
  }

  @Override
  boolean read(int row) {
    Group record = batch[row];
    if (record.getFieldRepetitionCount(0) == 0 && !isRepeated(record, 0)) {
      value.setNull();
      return true;
    }
    return JsonBuilder.set(value, out -> writeField(record, 0, out));
  }

  private static boolean isRepeated(Group group, int field) {
    return group.getType().getType(field).isRepetition(Type.Repetition.REPEATED);
  }

  private static boolean writeField(Group group, int field, JsonGenerator out) throws IOException {
    if (isRepeated(group, field)) {
      return writeList(group, field, false, out);
    }
    if (group.getFieldRepetitionCount(field) == 0) {
      out.writeNull();
      return true;
    }
    return writeItem(group, field, 0, out);
  }

  private static boolean writeList(Group group, int field, boolean isWrapped, JsonGenerator out)
      throws IOException {
    boolean fits = true;
    out.writeStartArray();
    for (int index = 0; index < group.getFieldRepetitionCount(field); index++) {
      fits &=
          isWrapped
              ? writeField(group.getGroup(field, index), 0, out)
              : writeItem(group, field, index, out);
    }
    out.writeEndArray();
    return fits;
  }

  private static boolean writeItem(Group parent, int field, int index, JsonGenerator out)
      throws IOException {
    if (parent.getType().getType(field).isPrimitive()) {
      Value leaf = leaf(parent, field, index);
      JsonBuilder.write(leaf == null ? new StringValue() : leaf, out);
      return leaf != null;
    }
    Group group = parent.getGroup(field, index);
    GroupType type = group.getType();
    LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
    if (logical instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation) {
      return writeList(group, 0, wrapsItems(type), out);
    }
    boolean isMap =
        logical instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
            || logical instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
    out.writeStartObject();
    boolean fits =
        (isMap && hasSimpleKeys(type)) ? writeEntries(group, out) : writeMembers(group, out);
    out.writeEndObject();
    return fits;
  }

  /** Today's lists have a group around each item; those of old writers repeat the item itself. */
  private static boolean wrapsItems(GroupType list) {
    Type repeated = list.getType(0);
    return !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  private static boolean hasSimpleKeys(GroupType map) {
    Type entry = map.getType(0);
    return !entry.isPrimitive()
        && entry.asGroupType().getFieldCount() == 2
        && entry.asGroupType().getType(0).isPrimitive();
  }

  private static boolean writeEntries(Group map, JsonGenerator out) throws IOException {
    boolean fits = true;
    for (int index = 0; index < map.getFieldRepetitionCount(0); index++) {
      Group entry = map.getGroup(0, index);
      Value key = leaf(entry, 0, 0);
      out.writeFieldName(key == null ? "" : Stored.text(key));
      fits &= writeField(entry, 1, out) && key != null;
    }
    return fits;
  }

  private static boolean writeMembers(Group struct, JsonGenerator out) throws IOException {
    boolean fits = true;
    for (int field = 0; field < struct.getType().getFieldCount(); field++) {
      out.writeFieldName(struct.getType().getFieldName(field));
      fits &= writeField(struct, field, out);
    }
    return fits;
  }

  private static @Nullable Value leaf(Group group, int field, int index) {
    Leaf leaf = Leaf.of(group.getType().getType(field).asPrimitiveType(), ColumnType.STRING);
    Value value = leaf.type.newValue();
    return leaf.setBoxed(boxed(group, field, index), value) ? value : null;
  }

  private static Object boxed(Group group, int field, int index) {
    switch (group.getType().getType(field).asPrimitiveType().getPrimitiveTypeName()) {
      case BOOLEAN:
        return group.getBoolean(field, index);
      case INT32:
        return group.getInteger(field, index);
      case INT64:
        return group.getLong(field, index);
      case FLOAT:
        return group.getFloat(field, index);
      case DOUBLE:
        return group.getDouble(field, index);
      case INT96:
        return group.getInt96(field, index);
      default:
        return group.getBinary(field, index);
    }
  }
}
