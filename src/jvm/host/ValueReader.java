package pg_hive;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector.StandardUnion;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Turns the server's values (../codec.h) into what Hive's standard writable inspectors expect. */
final class ValueReader {
  final ObjectInspector inspector;
  private final Function<Input, Object> content;

  private ValueReader(ObjectInspector inspector, Function<Input, Object> content) {
    this.inspector = inspector;
    this.content = content;
  }

  Object read(Input in) {
    return in.readBoolean() ? content.apply(in) : null;
  }

  static ValueReader ofType(Input type) {
    String name = type.readString();
    List<String> fields = type.readList(type::readString);
    List<ValueReader> parts = type.readList(() -> ofType(type));
    List<ObjectInspector> inspectors = parts.stream().map(part -> part.inspector).collect(Collectors.toList());
    switch (name) {
      case "array":
        return new ValueReader(
            ObjectInspectorFactory.getStandardListObjectInspector(inspectors.get(0)),
            in -> in.readList(() -> parts.get(0).read(in)));
      case "map":
        return new ValueReader(
            ObjectInspectorFactory.getStandardMapObjectInspector(inspectors.get(0), inspectors.get(1)),
            in -> readMap(in, parts.get(0), parts.get(1)));
      case "struct":
        return new ValueReader(
            ObjectInspectorFactory.getStandardStructObjectInspector(fields, inspectors), in -> readStruct(in, parts));
      case "uniontype":
        return new ValueReader(
            ObjectInspectorFactory.getStandardUnionObjectInspector(inspectors), in -> readUnion(in, parts));
      default:
        PrimitiveTypeInfo primitive = TypeInfoFactory.getPrimitiveTypeInfo(name);
        return new ValueReader(
            PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(primitive),
            in -> readPrimitive(in, primitive));
    }
  }

  private static Object readMap(Input in, ValueReader key, ValueReader value) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int count = in.readInt(); count > 0; count--) {
      map.put(key.read(in), value.read(in));
    }
    return map;
  }

  private static Object readStruct(Input in, List<ValueReader> fields) {
    List<Object> struct = new ArrayList<>(fields.size());
    for (ValueReader field : fields) {
      struct.add(field.read(in));
    }
    return struct;
  }

  private static Object readUnion(Input in, List<ValueReader> alternatives) {
    byte tag = in.readByte();
    return new StandardUnion(tag, alternatives.get(tag).read(in));
  }

  private static Object readPrimitive(Input in, PrimitiveTypeInfo type) {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return new BooleanWritable(in.readBoolean());
      case BYTE:
        return new ByteWritable((byte) in.readLong());
      case SHORT:
        return new ShortWritable((short) in.readLong());
      case INT:
        return new IntWritable((int) in.readLong());
      case LONG:
        return new LongWritable(in.readLong());
      case FLOAT:
        return new FloatWritable(Float.intBitsToFloat(in.readInt()));
      case DOUBLE:
        return new DoubleWritable(Double.longBitsToDouble(in.readLong()));
      case DECIMAL:
        return new HiveDecimalWritable(HiveDecimal.create(in.readString()));
      case STRING:
        return new Text(in.readBytes());
      case VARCHAR:
        return new HiveVarcharWritable(new HiveVarchar(in.readString(), ((BaseCharTypeInfo) type).getLength()));
      case CHAR:
        return new HiveCharWritable(new HiveChar(in.readString(), ((BaseCharTypeInfo) type).getLength()));
      case BINARY:
        return new BytesWritable(in.readBytes());
      case DATE:
        return new DateWritableV2(in.readInt());
      case TIMESTAMP:
        return new TimestampWritableV2(Timestamp.ofEpochSecond(in.readLong(), in.readInt()));
      case INTERVAL_YEAR_MONTH:
        return new HiveIntervalYearMonthWritable(HiveIntervalYearMonth.valueOf(in.readString()));
      case INTERVAL_DAY_TIME:
        return new HiveIntervalDayTimeWritable(HiveIntervalDayTime.valueOf(in.readString()));
      default:
        throw new IllegalArgumentException("a value of type " + type);
    }
  }
}
