import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.CharacterCodingException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.binary.Hex;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector.StandardUnion;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.Text;

/** Hive's values to and from the JSON that test/reference/values.py describes. */
final class Values {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendLiteral(' ')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .toFormatter();

  private Values() {}

  /** The value as a standard writable inspector expects it. */
  static Object read(JsonNode json, ObjectInspector type) throws DecoderException {
    if (json.isNull()) {
      return null;
    }
    List<Object> items = new ArrayList<>();
    switch (type.getCategory()) {
      case LIST:
        for (JsonNode item : json) {
          items.add(read(item, ((ListObjectInspector) type).getListElementObjectInspector()));
        }
        return items;
      case STRUCT:
        for (StructField field : ((StructObjectInspector) type).getAllStructFieldRefs()) {
          items.add(read(json.get(field.getFieldName()), field.getFieldObjectInspector()));
        }
        return items;
      case MAP:
        MapObjectInspector map = (MapObjectInspector) type;
        Map<Object, Object> entries = new LinkedHashMap<>();
        for (JsonNode entry : json) {
          entries.put(
              read(entry.get(0), map.getMapKeyObjectInspector()),
              read(entry.get(1), map.getMapValueObjectInspector()));
        }
        return entries;
      case UNION:
        byte tag = (byte) json.get(0).asInt();
        return new StandardUnion(
            tag, read(json.get(1), ((UnionObjectInspector) type).getObjectInspectors().get(tag)));
      default:
        return readPrimitive(json.asText(), (PrimitiveObjectInspector) type);
    }
  }

  private static Object readPrimitive(String text, PrimitiveObjectInspector type)
      throws DecoderException {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return new BooleanWritable(Boolean.parseBoolean(text));
      case FLOAT:
        return new FloatWritable(Float.parseFloat(text));
      case DOUBLE:
        return new DoubleWritable(Double.parseDouble(text));
      case BINARY:
        return new BytesWritable(Hex.decodeHex(text.toCharArray()));
      case DATE:
        return new DateWritableV2((int) LocalDate.parse(text).toEpochDay());
      case TIMESTAMP:
        LocalDateTime time = LocalDateTime.parse(text, TIMESTAMP);
        return new TimestampWritableV2(
            Timestamp.ofEpochSecond(time.toEpochSecond(ZoneOffset.UTC), time.getNano()));
      default:
        return ObjectInspectorConverters.getConverter(
                PrimitiveObjectInspectorFactory.javaStringObjectInspector, type)
            .convert(text);
    }
  }

  static JsonNode write(Object value, ObjectInspector type) {
    if (value == null) {
      return JSON.nullNode();
    }
    ArrayNode items = JSON.arrayNode();
    switch (type.getCategory()) {
      case LIST:
        ListObjectInspector list = (ListObjectInspector) type;
        for (Object item : list.getList(value)) {
          items.add(write(item, list.getListElementObjectInspector()));
        }
        return items;
      case STRUCT:
        StructObjectInspector struct = (StructObjectInspector) type;
        ObjectNode fields = JSON.objectNode();
        for (StructField field : struct.getAllStructFieldRefs()) {
          fields.set(
              field.getFieldName(),
              write(struct.getStructFieldData(value, field), field.getFieldObjectInspector()));
        }
        return fields;
      case MAP:
        MapObjectInspector map = (MapObjectInspector) type;
        for (Map.Entry<?, ?> entry : map.getMap(value).entrySet()) {
          items
              .addArray()
              .add(write(entry.getKey(), map.getMapKeyObjectInspector()))
              .add(write(entry.getValue(), map.getMapValueObjectInspector()));
        }
        return items;
      case UNION:
        UnionObjectInspector union = (UnionObjectInspector) type;
        int tag = union.getTag(value);
        return items.add(tag).add(
            write(union.getField(value), union.getObjectInspectors().get(tag)));
      default:
        return writePrimitive(value, (PrimitiveObjectInspector) type);
    }
  }

  private static JsonNode writePrimitive(Object value, PrimitiveObjectInspector type) {
    Object java = type.getTypeName().equals("void") ? null : type.getPrimitiveJavaObject(value);
    if (java == null) {
      return JSON.nullNode();
    }
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return JSON.booleanNode((Boolean) java);
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return JSON.numberNode(((Number) java).longValue());
      case FLOAT:
        return JSON.numberNode((Float) java);
      case DOUBLE:
        return JSON.numberNode((Double) java);
      case BINARY:
        return JSON.textNode(Hex.encodeHexString((byte[]) java));
      case DATE:
        return JSON.textNode(LocalDate.ofEpochDay(((Date) java).toEpochDay()).toString());
      case TIMESTAMP:
        Timestamp time = (Timestamp) java;
        return JSON.textNode(TIMESTAMP.format(
            LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC)));
      case STRING:
        return writeText((Text) type.getPrimitiveWritableObject(value));
      default:
        return writeText(new Text(PrimitiveObjectInspectorUtils.getString(value, type)));
    }
  }

  private static JsonNode writeText(Text text) {
    byte[] bytes = Arrays.copyOf(text.getBytes(), text.getLength());
    try {
      return JSON.textNode(Text.decode(bytes, 0, bytes.length, false));
    } catch (CharacterCodingException invalid) {
      return JSON.objectNode().put("invalid_utf8", Hex.encodeHexString(bytes));
    }
  }
}
