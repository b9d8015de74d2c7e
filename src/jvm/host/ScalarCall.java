package pg_hive;

import java.io.IOException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A UDF or GenericUDF: one row of arguments in, one value out. */
final class ScalarCall extends Call {
  private final GenericUDF function;
  private final Arguments arguments;
  private final ObjectInspector result;
  private final ValueWriter writer;

  /** Hive never evaluates a function whose result inspector is a constant. */
  private final boolean isConstant;

  ScalarCall(GenericUDF function, Arguments arguments, boolean deterministic) throws Exception {
    this.function = function;
    this.arguments = arguments;
    Calls.configure(function, function::configure);
    result = function.initialize(arguments.inspectors());
    writer = ValueWriter.of(result);
    isConstant = deterministic && result instanceof ConstantObjectInspector;
  }

  @Override
  void describe(Output out) {
    Calls.describeValue(result, out);
  }

  @Override
  void run(Input request, Reply reply) throws HiveException {
    if (isConstant) {
      writer.write(((ConstantObjectInspector) result).getWritableConstantValue(), reply);
      return;
    }
    Object[] row = arguments.readRow(request);
    GenericUDF.DeferredObject[] deferred = new GenericUDF.DeferredObject[row.length];
    for (int i = 0; i < row.length; i++) {
      deferred[i] = new GenericUDF.DeferredJavaObject(row[i]);
    }
    writer.write(function.evaluate(deferred), reply);
  }

  @Override
  void close() throws IOException {
    function.close();
  }
}
