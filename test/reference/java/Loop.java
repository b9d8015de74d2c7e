import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/**
 * Times Hive's functions on rows held in memory, for bench/timing/hive.py. A line of input is
 * {"expressions", "columns", "rows", "seconds"}; its line of output is {"nanoseconds", "checksum"}
 * for the best pass over the rows, or {"error"}. The clock is the thread's, so it leaves out the
 * garbage collector and the JIT compiler.
 */
final class Loop {
  private static final int LEAST_PASSES = 3;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private final List<ObjectInspector> types = new ArrayList<>();
  private final List<ExprNodeEvaluator<?>> operands;
  private final Object[] arguments;
  private final Text encoded = new Text();
  private GenericUDTF generator;
  private GenericUDAFEvaluator aggregator;
  private GenericUDAFEvaluator.AbstractAggregationBuffer state;
  private long checksum;

  private Loop(Plan plan) throws HiveException {
    operands = plan.newEvaluators(types);
    arguments = new Object[operands.size()];
    if (plan.function != null && plan.function.isGenericUDTF()) {
      generator = plan.function.getGenericUDTF();
      generator.initialize(Plan.struct(types));
      generator.setCollector(this::weigh);
    } else if (plan.function != null) {
      aggregator = plan.newAggregator(types);
      aggregator.init(GenericUDAFEvaluator.Mode.COMPLETE, types.toArray(new ObjectInspector[0]));
      state = Plan.newState(aggregator);
    }
  }

  public static void main(String[] args) throws Exception {
    Evaluator.serve(
        request -> {
          ObjectNode answer = JsonNodeFactory.instance.objectNode();
          try {
            return time(request, answer);
          } catch (Exception failure) {
            return answer.put("error", failure.toString());
          }
        });
  }

  private static JsonNode time(JsonNode request, ObjectNode answer) throws Exception {
    List<Loop> loops = new ArrayList<>();
    Plan plan = null;
    for (JsonNode expression : request.get("expressions")) {
      plan = new Plan(expression.asText(), request.get("columns"));
      loops.add(new Loop(plan));
    }
    List<Object[]> rows = new ArrayList<>();
    for (JsonNode row : request.get("rows")) {
      rows.add(plan.readRow(row));
    }

    long best = Long.MAX_VALUE;
    long end = CLOCK.getCurrentThreadCpuTime() + (long) (request.get("seconds").asDouble() * 1e9);
    for (int pass = 0; pass < LEAST_PASSES || CLOCK.getCurrentThreadCpuTime() < end; pass++) {
      long start = CLOCK.getCurrentThreadCpuTime();
      answer.put("checksum", pass(loops.toArray(new Loop[0]), rows));
      best = Math.min(best, CLOCK.getCurrentThreadCpuTime() - start);
    }
    return answer.put("nanoseconds", best);
  }

  private static long pass(Loop[] loops, List<Object[]> rows) throws HiveException {
    for (Object[] row : rows) {
      for (Loop loop : loops) {
        loop.process(row);
      }
    }
    long sum = 0;
    for (Loop loop : loops) {
      sum += loop.finish();
    }
    return sum;
  }

  private void process(Object[] row) throws HiveException {
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = operands.get(i).evaluate(row);
    }
    if (generator != null) {
      generator.process(arguments);
    } else if (aggregator != null) {
      aggregator.aggregate(state, arguments);
    } else {
      weigh(arguments[0]);
    }
  }

  private long finish() throws HiveException {
    if (aggregator != null) {
      weigh(aggregator.evaluate(state));
      aggregator.reset(state);
    }
    long sum = checksum;
    checksum = 0;
    return sum;
  }

  /** A string counts its bytes, a list its items, an int its value, and a row its columns' sum. */
  private void weigh(Object value) {
    if (value instanceof Text) {
      checksum += ((Text) value).getLength();
    } else if (value instanceof String) {
      encoded.set((String) value); // as Hive must before it can write the value
      checksum += encoded.getLength();
    } else if (value instanceof Integer) {
      checksum += (Integer) value;
    } else if (value instanceof IntWritable) {
      checksum += ((IntWritable) value).get();
    } else if (value instanceof List) {
      checksum += ((List<?>) value).size();
    } else if (value instanceof Object[]) {
      for (Object column : (Object[]) value) {
        weigh(column);
      }
    } else if (value != null) {
      checksum++;
    }
  }
}
