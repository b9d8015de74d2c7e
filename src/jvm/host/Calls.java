package pg_hive;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.mapred.JobConf;

/** Tells Hive's kinds of function apart, and makes a Call of each. */
@SuppressWarnings("deprecation") // of UDF, UDAF and GenericUDAFResolver, which users still extend
final class Calls {
  private static final char SCALAR = 'S';
  private static final char TABLE = 'T';
  private static final char AGGREGATE = 'A';

  /** Names and values in turn, as they came with the last call that was opened. */
  private static List<String> jobSettings;

  private Calls() {}

  static void inspect(Class<?> type, Output out) throws Failure {
    describeClass(type, out);
    out.writeString(isSimple(type) ? onlyResultType(type) : "");
  }

  static Call open(Class<?> type, Input request, Output out) throws Exception {
    describeClass(type, out);
    jobSettings = request.readList(request::readString);
    boolean windowed = request.readBoolean();
    Arguments arguments = new Arguments(request);
    Call call;
    if (kindOf(type) == TABLE) {
      call = new TableCall(type.asSubclass(GenericUDTF.class), arguments);
    } else if (kindOf(type) == SCALAR) {
      GenericUDF function =
          isSimple(type)
              ? new GenericUDFBridge(type.getSimpleName(), false, type.getName())
              : create(type.asSubclass(GenericUDF.class));
      call = new ScalarCall(function, arguments, isDeterministic(type));
    } else {
      Object resolver = create(type);
      if (resolver instanceof org.apache.hadoop.hive.ql.exec.UDAF) {
        resolver = new GenericUDAFBridge((org.apache.hadoop.hive.ql.exec.UDAF) resolver);
      }
      call =
          new AggregateCall(
              (org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver) resolver, arguments, windowed);
    }
    call.describe(out);
    return call;
  }

  static <T> T create(Class<T> type) throws ReflectiveOperationException {
    Constructor<T> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  /** A job's configuration is slow to make, so only a function that asks for one gets it. */
  static void configure(Object function, Consumer<MapredContext> configure) throws NoSuchMethodException {
    Class<?> declarer = function.getClass().getMethod("configure", MapredContext.class).getDeclaringClass();
    if (declarer.getSuperclass() != Object.class) {
      JobConf job = new JobConf();
      for (int i = 0; i < jobSettings.size(); i += 2) {
        job.set(jobSettings.get(i), jobSettings.get(i + 1));
      }
      configure.accept(MapredContext.init(true, job));
    }
  }

  /** A result that is one column without a name. */
  static void describeValue(ObjectInspector result, Output out) {
    out.writeInt(1);
    out.writeString("");
    out.writeString(ValueWriter.typeText(result));
  }

  private static void describeClass(Class<?> type, Output out) throws Failure {
    out.writeByte(kindOf(type));
    out.writeBoolean(isDeterministic(type));
    out.writeBoolean(type.isAnnotationPresent(UDFType.class) && type.getAnnotation(UDFType.class).stateful());
  }

  private static boolean isSimple(Class<?> type) {
    return org.apache.hadoop.hive.ql.exec.UDF.class.isAssignableFrom(type);
  }

  private static boolean isDeterministic(Class<?> type) {
    UDFType declared = type.getAnnotation(UDFType.class);
    return declared == null || declared.deterministic() && !declared.stateful();
  }

  private static char kindOf(Class<?> type) throws Failure {
    if (!Modifier.isAbstract(type.getModifiers())) {
      if (isSimple(type) || GenericUDF.class.isAssignableFrom(type)) {
        return SCALAR;
      }
      if (GenericUDTF.class.isAssignableFrom(type)) {
        return TABLE;
      }
      if (org.apache.hadoop.hive.ql.exec.UDAF.class.isAssignableFrom(type)
          || org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver.class.isAssignableFrom(type)) {
        return AGGREGATE;
      }
    }
    throw new Failure(Failure.NOT_A_FUNCTION, "class \"" + type.getName() + "\" is not a Hive function", "");
  }

  /** The type that every evaluate method returns, or "". */
  private static String onlyResultType(Class<?> type) {
    Set<String> types = new HashSet<>();
    for (Method method : type.getMethods()) {
      if (method.getName().equals("evaluate") && !method.isBridge()) {
        try {
          ObjectInspector result =
              ObjectInspectorFactory.getReflectionObjectInspector(
                  method.getGenericReturnType(), ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
          types.add(ValueWriter.typeText(result));
        } catch (RuntimeException unusable) {
          return ""; // Hive minds only if this overload is called
        }
      }
    }
    return types.size() == 1 ? types.iterator().next() : "";
  }
}
