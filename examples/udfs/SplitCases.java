package com.example;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;

/** A GenericUDTF: a row for each part of a string, in upper case and in lower case. */
public class SplitCases extends GenericUDTF {
  private StringObjectInspector text;
  private StringObjectInspector separator;

  @Override
  public StructObjectInspector initialize(StructObjectInspector arguments) throws UDFArgumentException {
    List<? extends StructField> fields = arguments.getAllStructFieldRefs();
    if (fields.size() != 2
        || !fields.stream().allMatch(field -> field.getFieldObjectInspector() instanceof StringObjectInspector)) {
      throw new UDFArgumentException("give a string and a separator");
    }
    text = (StringObjectInspector) fields.get(0).getFieldObjectInspector();
    separator = (StringObjectInspector) fields.get(1).getFieldObjectInspector();
    ObjectInspector string = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        Arrays.asList("upper_str", "lower_str"), Arrays.asList(string, string));
  }

  @Override
  public void process(Object[] row) throws HiveException {
    if (row[0] == null || row[1] == null) {
      return;
    }
    for (String part : text.getPrimitiveJavaObject(row[0]).split(separator.getPrimitiveJavaObject(row[1]))) {
      forward(new String[] {part.toUpperCase(Locale.ROOT), part.toLowerCase(Locale.ROOT)});
    }
  }

  @Override
  public void close() {}
}
