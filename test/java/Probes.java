package probes;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Functions that show what the host gives them, and ones that misbehave. */
@SuppressWarnings("deprecation")
public final class Probes {
  private static final List<long[]> HOARD = new ArrayList<>();
  private static volatile boolean forever = true;
  private static int closed;

  private Probes() {}

  /** Does what its argument says, and otherwise returns it. */
  static String misbehave(String how) {
    switch (how) {
      case "throw":
        throw new IllegalStateException("thrown on purpose");
      case "print":
        for (int i = 0; i < 20000; i++) {
          System.out.println("printed " + i);
          System.err.println("complained " + i);
        }
        return how;
      case "exit 0":
      case "exit 3":
        System.exit(how.charAt(5) - '0');
        return null;
      case "loop":
        while (forever) {
          Thread.yield();
        }
        return null;
      case "hoard":
        while (forever) {
          HOARD.add(new long[1000]);
        }
        return null;
      case "recurse":
        return misbehave(how) + "!";
      case "nul":
        return "a\0b";
      case "closed":
        return String.valueOf(closed);
      default:
        return how;
    }
  }

  public static class Faulty extends org.apache.hadoop.hive.ql.exec.UDF {
    public String evaluate(String how) throws IOException {
      return how.equals("read") ? String.valueOf(System.in.read()) : misbehave(how);
    }
  }

  public static class FaultyAggregate extends org.apache.hadoop.hive.ql.exec.UDAF {
    public static class Last implements org.apache.hadoop.hive.ql.exec.UDAFEvaluator {
      private String last;

      @Override
      public void init() {
        last = null;
      }

      public boolean iterate(String how) {
        return merge(misbehave(how));
      }

      public String terminatePartial() {
        return last;
      }

      public boolean merge(String other) {
        last = other;
        return true;
      }

      public String terminate() {
        return last;
      }
    }
  }

  /** Passes on each value but "skip", and from close() gives the number of rows that it saw. */
  public static class Tally extends GenericUDTF {
    private int rows;

    @Override
    public StructObjectInspector initialize(StructObjectInspector arguments) {
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          Collections.singletonList("item"),
          Collections.singletonList(PrimitiveObjectInspectorFactory.javaStringObjectInspector));
    }

    @Override
    public void process(Object[] row) throws HiveException {
      rows++;
      String item = misbehave(String.valueOf(row[0]));
      if (!item.equals("skip")) {
        forward(new Object[] {item});
      }
    }

    @Override
    public void close() throws HiveException {
      forward(new Object[] {rows + " rows"});
    }
  }

  public static class Overloaded extends org.apache.hadoop.hive.ql.exec.UDF {
    public String evaluate() {
      return "nothing";
    }

    public Long evaluate(Long value) {
      return value == null ? null : value + 1;
    }

    public double evaluate(double value) {
      return value / 2;
    }

    public List<String> evaluate(String value, Integer... counts) {
      List<String> copies = new ArrayList<>();
      for (int count : counts) {
        copies.add(String.join("", Collections.nCopies(count, value)));
      }
      return copies;
    }
  }

  @UDFType(deterministic = false, stateful = true)
  public static class Counter extends org.apache.hadoop.hive.ql.exec.UDF {
    private long count;

    public long evaluate() {
      return ++count;
    }
  }

  public static class ReadFile extends org.apache.hadoop.hive.ql.exec.UDF {
    public String evaluate(String name) throws IOException {
      return new String(Files.readAllBytes(Paths.get(name)), StandardCharsets.UTF_8);
    }
  }

  /** Gives back its argument, which has thus been to Java and returned. */
  public static class Echo extends GenericUDF {
    private ObjectInspector type;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      type = arguments[0];
      return ObjectInspectorUtils.getStandardObjectInspector(type);
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
      return ObjectInspectorUtils.copyToStandardObject(arguments[0].get(), type);
    }

    @Override
    public void close() {
      closed++;
    }

    @Override
    public String getDisplayString(String[] arguments) {
      return "echo";
    }
  }

  /** The types and constants that initialize saw. */
  public static class Signature extends Echo {
    private StringJoiner seen;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      seen = new StringJoiner(" ");
      for (ObjectInspector argument : arguments) {
        boolean isConstant = argument instanceof ConstantObjectInspector;
        seen.add(
            argument.getTypeName()
                + (isConstant ? "=" + ((ConstantObjectInspector) argument).getWritableConstantValue() : ""));
      }
      return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) {
      return seen.toString();
    }
  }

  /** The job's setting of that name. */
  public static class Setting extends Signature {
    private MapredContext context;

    @Override
    public void configure(MapredContext job) {
      context = job;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) {
      try {
        return context.getJobConf().get(arguments[0].get().toString());
      } catch (HiveException problem) {
        throw new IllegalStateException(problem);
      }
    }
  }
}
