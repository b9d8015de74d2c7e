package pg_hive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** A GenericUDTF. Input that follows its close() goes to a new instance. */
final class TableCall extends Call {
  private static final char ROW = 'r';
  private static final char END_OF_ROW = 'n';

  private final Class<? extends GenericUDTF> type;
  private final Arguments arguments;
  private GenericUDTF function;
  private StructObjectInspector result;
  private ValueWriter writer;
  private Reply reply;

  TableCall(Class<? extends GenericUDTF> type, Arguments arguments) throws Exception {
    this.type = type;
    this.arguments = arguments;
    start();
  }

  private void start() throws Exception {
    List<ObjectInspector> inspectors = Arrays.asList(arguments.inspectors());
    List<String> names = new ArrayList<>();
    while (names.size() < inspectors.size()) {
      names.add("_col" + names.size());
    }
    GenericUDTF created = Calls.create(type);
    created.setCollector(this::forward);
    Calls.configure(created, created::configure);
    result = created.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors));
    writer = ValueWriter.of(result);
    function = created;
  }

  @Override
  void describe(Output out) {
    out.writeInt(result.getAllStructFieldRefs().size());
    for (StructField field : result.getAllStructFieldRefs()) {
      out.writeString(field.getFieldName());
      out.writeString(ValueWriter.typeText(field.getFieldObjectInspector()));
    }
  }

  @Override
  void run(Input request, Reply target) throws Exception {
    reply = target;
    if (function == null) {
      start();
    }
    GenericUDTF running = function;
    function = null; // an instance that has failed is not used again
    while (request.hasMore()) {
      if (request.readByte() != ROW) {
        running.close();
        return;
      }
      running.process(arguments.readRow(request));
      reply.writeByte(END_OF_ROW);
    }
    function = running;
  }

  private void forward(Object row) throws HiveException {
    int start = reply.size();
    try {
      reply.writeByte(ROW);
      writer.writeContent(row, reply);
      reply.sendIfFull();
    } catch (IOException | RuntimeException problem) {
      reply.truncate(start); // the function may catch this and go on
      throw new HiveException(problem);
    }
  }

  @Override
  void close() {}
}
