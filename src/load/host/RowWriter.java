package pg_hive;

import java.util.List;
import java.util.Properties;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Writes a SerDe's rows with the table's columns and types: an int32 size, then each value. */
final class RowWriter {
  private final StructObjectInspector inspector;
  private final StructField[] fields;
  private final Converter[] converters; // null where the types agree
  private final ValueWriter[] writers;

  RowWriter(StructObjectInspector inspector, Properties table) throws Refusal {
    String[] names = table.getProperty("columns").split(",");
    List<TypeInfo> types = TypeInfoUtils.getTypeInfosFromTypeString(table.getProperty("columns.types"));
    this.inspector = inspector;
    fields = new StructField[names.length];
    converters = new Converter[names.length];
    writers = new ValueWriter[names.length];

    for (int i = 0; i < names.length; i++) {
      fields[i] = fieldNamed(names[i]);
      ObjectInspector type = fields[i].getFieldObjectInspector();
      if (!TypeInfoUtils.getTypeInfoFromObjectInspector(type).equals(types.get(i))) {
        ObjectInspector wanted = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(types.get(i));
        converters[i] = ObjectInspectorConverters.getConverter(type, wanted);
        type = wanted;
      }
      writers[i] = ValueWriter.of(type);
    }
  }

  /** A SerDe that has a schema of its own, as Avro's may, ignores the table's columns. */
  private StructField fieldNamed(String name) throws Refusal {
    for (StructField field : inspector.getAllStructFieldRefs()) {
      if (field.getFieldName().equalsIgnoreCase(name)) {
        return field;
      }
    }
    throw new Refusal(
        "the table's SerDe gives no column \"" + name + "\"",
        "Declare the table with the columns of " + inspector.getTypeName() + ".");
  }

  void write(Object row, Output out) throws Refusal {
    int start = out.size();
    out.writeInt(0);
    for (int i = 0; i < fields.length; i++) {
      try {
        Object value = row == null ? null : inspector.getStructFieldData(row, fields[i]);
        writers[i].write(converters[i] == null ? value : converters[i].convert(value), out);
      } catch (ClassCastException | UnsupportedOperationException mismatch) {
        String type = fields[i].getFieldObjectInspector().getTypeName();
        throw new Refusal(
            "its column \"" + fields[i].getFieldName() + "\" is not of type " + type,
            "Declare the column with the type that the file has.");
      }
    }
    out.setInt(start, out.size() - start - Integer.BYTES);
  }
}
