package com.example;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFUtils.ReturnObjectInspectorResolver;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A GenericUDF: the first argument that is not NULL, in the type that all of them have in common. */
public class FirstNonNull extends GenericUDF {
  private ObjectInspector[] types;
  private ReturnObjectInspectorResolver commonType;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length == 0) {
      throw new UDFArgumentLengthException("give at least one argument");
    }
    types = arguments;
    commonType = new ReturnObjectInspectorResolver(true);
    for (ObjectInspector type : types) {
      if (!commonType.update(type)) {
        throw new UDFArgumentException("the arguments have no common type");
      }
    }
    return commonType.get();
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    for (int i = 0; i < arguments.length; i++) {
      Object value = arguments[i].get();
      if (value != null) {
        return commonType.convertIfNecessary(value, types[i]);
      }
    }
    return null;
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString("ifv", arguments);
  }
}
