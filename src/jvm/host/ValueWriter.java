package pg_hive;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DateObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.FloatObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.TimestampObjectInspector;
import org.apache.hadoop.io.BinaryComparable;

/** Turns what an inspector describes into the server's values (../codec.h). */
final class ValueWriter {
  private final BiConsumer<Object, Output> content; // null for void

  private ValueWriter(BiConsumer<Object, Output> content) {
    this.content = content;
  }

  void write(Object value, Output out) {
    boolean present = value != null && content != null;
    out.writeBoolean(present);
    if (present) {
      content.accept(value, out);
    }
  }

  /** Without the byte that tells NULL apart. */
  void writeContent(Object value, Output out) {
    content.accept(value, out);
  }

  static ValueWriter of(ObjectInspector type) {
    switch (type.getCategory()) {
      case LIST:
        return ofList((ListObjectInspector) type);
      case MAP:
        return ofMap((MapObjectInspector) type);
      case STRUCT:
        return ofStruct((StructObjectInspector) type);
      case UNION:
        return ofUnion((UnionObjectInspector) type);
      default:
        return new ValueWriter(primitiveContent((PrimitiveObjectInspector) type));
    }
  }

  /** Hive's name for the type, but with field names in backticks, as they may hold anything. */
  static String typeText(ObjectInspector type) {
    switch (type.getCategory()) {
      case LIST:
        return "array<" + typeText(((ListObjectInspector) type).getListElementObjectInspector()) + ">";
      case MAP:
        MapObjectInspector map = (MapObjectInspector) type;
        return complexText(
            "map",
            Stream.of(map.getMapKeyObjectInspector(), map.getMapValueObjectInspector()).map(ValueWriter::typeText));
      case STRUCT:
        return complexText(
            "struct", ((StructObjectInspector) type).getAllStructFieldRefs().stream().map(ValueWriter::fieldText));
      case UNION:
        return complexText(
            "uniontype", ((UnionObjectInspector) type).getObjectInspectors().stream().map(ValueWriter::typeText));
      default:
        return type.getTypeName();
    }
  }

  private static String fieldText(StructField field) {
    return "`" + field.getFieldName().replace("`", "``") + "`:" + typeText(field.getFieldObjectInspector());
  }

  private static String complexText(String kind, Stream<String> parts) {
    return parts.collect(Collectors.joining(",", kind + "<", ">"));
  }

  private static ValueWriter ofList(ListObjectInspector type) {
    ValueWriter element = of(type.getListElementObjectInspector());
    return new ValueWriter(
        (value, out) -> {
          List<?> items = type.getList(value);
          out.writeInt(items.size());
          for (Object item : items) {
            element.write(item, out);
          }
        });
  }

  private static ValueWriter ofMap(MapObjectInspector type) {
    ValueWriter keys = of(type.getMapKeyObjectInspector());
    ValueWriter values = of(type.getMapValueObjectInspector());
    return new ValueWriter(
        (value, out) -> {
          Map<?, ?> entries = type.getMap(value);
          out.writeInt(entries.size());
          for (Map.Entry<?, ?> entry : entries.entrySet()) {
            keys.write(entry.getKey(), out);
            values.write(entry.getValue(), out);
          }
        });
  }

  private static ValueWriter ofStruct(StructObjectInspector type) {
    StructField[] fields = type.getAllStructFieldRefs().toArray(new StructField[0]);
    ValueWriter[] writers =
        Stream.of(fields).map(field -> of(field.getFieldObjectInspector())).toArray(ValueWriter[]::new);
    return new ValueWriter(
        (value, out) -> {
          for (int i = 0; i < fields.length; i++) {
            writers[i].write(type.getStructFieldData(value, fields[i]), out);
          }
        });
  }

  private static ValueWriter ofUnion(UnionObjectInspector type) {
    ValueWriter[] alternatives = type.getObjectInspectors().stream().map(ValueWriter::of).toArray(ValueWriter[]::new);
    return new ValueWriter(
        (value, out) -> {
          byte tag = type.getTag(value);
          out.writeByte(tag);
          alternatives[tag].write(type.getField(value), out);
        });
  }

  private static BiConsumer<Object, Output> primitiveContent(PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case VOID:
        return null;
      case BOOLEAN:
        return (value, out) -> out.writeBoolean(((BooleanObjectInspector) type).get(value));
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return (value, out) -> out.writeLong(PrimitiveObjectInspectorUtils.getLong(value, type));
      case FLOAT:
        return (value, out) -> out.writeInt(Float.floatToIntBits(((FloatObjectInspector) type).get(value)));
      case DOUBLE:
        return (value, out) -> out.writeLong(Double.doubleToLongBits(((DoubleObjectInspector) type).get(value)));
      case DATE:
        return (value, out) -> out.writeInt(((DateObjectInspector) type).getPrimitiveWritableObject(value).getDays());
      case TIMESTAMP:
        return (value, out) -> writeTimestamp(((TimestampObjectInspector) type).getPrimitiveJavaObject(value), out);
      case STRING:
        return stringsOf(type);
      case DECIMAL:
        return decimalsOf(type);
      case BINARY:
        return bytesOf(type);
      default:
        return (value, out) -> out.writeString(String.valueOf(type.getPrimitiveJavaObject(value)));
    }
  }

  /** Parquet's inspector asks for Java strings, though its values are bytes. */
  private static BiConsumer<Object, Output> stringsOf(PrimitiveObjectInspector type) {
    BiConsumer<Object, Output> bytes = bytesOf(type);
    return (value, out) -> {
      if (type.preferWritable() || value instanceof BinaryComparable) {
        bytes.accept(value, out);
      } else {
        out.writeString(value.toString());
      }
    };
  }

  /** The server fits a decimal to its type, and reads "null" as one that does not fit. */
  private static BiConsumer<Object, Output> decimalsOf(PrimitiveObjectInspector type) {
    byte[] scratch = new byte[HiveDecimal.SCRATCH_BUFFER_LEN_TO_BYTES];
    return (value, out) -> {
      if (value instanceof HiveDecimalWritable && ((HiveDecimalWritable) value).isSet()) {
        int start = ((HiveDecimalWritable) value).toBytes(scratch);
        out.writeInt(scratch.length - start);
        out.append(scratch, start, scratch.length - start);
      } else {
        out.writeString(String.valueOf(type.getPrimitiveJavaObject(value)));
      }
    };
  }

  private static BiConsumer<Object, Output> bytesOf(PrimitiveObjectInspector type) {
    return (value, out) -> {
      BinaryComparable bytes = (BinaryComparable) type.getPrimitiveWritableObject(value);
      out.writeBytes(bytes.getBytes(), bytes.getLength());
    };
  }

  private static void writeTimestamp(Timestamp time, Output out) {
    out.writeLong(time.toEpochSecond());
    out.writeInt(time.getNanos());
  }
}
