package pg_hive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;

/**
 * An aggregate, with a buffer for each group. It runs in the modes that its author has seen on Hive:
 * as a mapper and a reducer, and over a window in one piece.
 */
@SuppressWarnings("deprecation") // of AggregationBuffer and GenericUDAFResolver, which users still implement
final class AggregateCall extends Call {
  private static final char ROW = 'r';
  private static final char RESULT = 'v';

  private final Arguments arguments;
  private final GenericUDAFEvaluator mapper;
  private final GenericUDAFEvaluator reducer; // null over a window
  private final ObjectInspector partial;
  private final ObjectInspector result;
  private final ValueWriter writer;
  private final List<GenericUDAFEvaluator.AggregationBuffer> groups = new ArrayList<>();

  AggregateCall(
      org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver resolver, Arguments arguments, boolean windowed)
      throws Exception {
    this.arguments = arguments;
    mapper = newEvaluator(resolver, windowed);
    partial = mapper.init(windowed ? Mode.COMPLETE : Mode.PARTIAL1, arguments.inspectors());
    if (windowed) {
      reducer = null;
      result = partial;
    } else {
      ObjectInspector shuffled =
          ObjectInspectorUtils.getStandardObjectInspector(partial, ObjectInspectorCopyOption.WRITABLE);
      reducer = newEvaluator(resolver, false);

      // Hive's planner initializes an evaluator for the map side before it copies it to the reducer.
      reducer.init(Mode.PARTIAL1, arguments.inspectors());
      result = reducer.init(Mode.FINAL, new ObjectInspector[] {shuffled});
    }
    writer = ValueWriter.of(result);
  }

  private GenericUDAFEvaluator newEvaluator(
      org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver resolver, boolean windowed) throws Exception {
    SimpleGenericUDAFParameterInfo parameters =
        new SimpleGenericUDAFParameterInfo(arguments.inspectors(), windowed, false, false);
    GenericUDAFEvaluator evaluator =
        resolver instanceof org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2
            ? ((org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2) resolver).getEvaluator(parameters)
            : resolver.getEvaluator(parameters.getParameters());
    Calls.configure(evaluator, evaluator::configure);
    return evaluator;
  }

  @Override
  void describe(Output out) {
    Calls.describeValue(result, out);
  }

  @Override
  void run(Input request, Reply reply) throws HiveException {
    while (request.hasMore()) {
      byte action = request.readByte();
      int group = request.readInt();
      if (action == ROW) {
        mapper.aggregate(groups.get(group), arguments.readRow(request));
      } else if (action == RESULT) {
        writer.write(finish(groups.get(group)), reply);
      } else if (group == groups.size()) {
        groups.add(mapper.getNewAggregationBuffer());
      } else {
        groups.set(group, mapper.getNewAggregationBuffer());
      }
    }
  }

  private Object finish(GenericUDAFEvaluator.AggregationBuffer group) throws HiveException {
    Object value = mapper.evaluate(group);
    if (reducer == null) {
      return value;
    }
    GenericUDAFEvaluator.AggregationBuffer total = reducer.getNewAggregationBuffer();
    Object shuffled = ObjectInspectorUtils.copyToStandardObject(value, partial, ObjectInspectorCopyOption.WRITABLE);
    reducer.aggregate(total, new Object[] {shuffled});
    return reducer.evaluate(total);
  }

  @Override
  void close() throws IOException {
    mapper.close();
    if (reducer != null) {
      reducer.close();
    }
  }
}
