package pg_hive;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;

/** A call's arguments. Constants come once, with the types; a row holds only the others. */
final class Arguments {
  private final ObjectInspector[] inspectors;
  private final ValueReader[] readers; // null for a constant
  private final Object[] constants;

  Arguments(Input request) {
    int count = request.readInt();
    inspectors = new ObjectInspector[count];
    readers = new ValueReader[count];
    constants = new Object[count];
    for (int i = 0; i < count; i++) {
      ValueReader reader = ValueReader.ofType(request);
      inspectors[i] = reader.inspector;
      if (!request.readBoolean()) {
        readers[i] = reader;
        continue;
      }
      constants[i] = reader.read(request);
      if (reader.inspector.getCategory() != ObjectInspector.Category.UNION) {
        inspectors[i] = ObjectInspectorUtils.getConstantObjectInspector(reader.inspector, constants[i]);
      }
    }
  }

  ObjectInspector[] inspectors() {
    return inspectors.clone();
  }

  Object[] readRow(Input request) {
    Object[] row = new Object[readers.length];
    for (int i = 0; i < row.length; i++) {
      row[i] = readers[i] == null ? constants[i] : readers[i].read(request);
    }
    return row;
  }
}
