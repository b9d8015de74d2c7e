import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.parse.TypeCheckCtx;
import org.apache.hadoop.hive.ql.parse.TypeCheckProcFactory;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * An expression over the columns c0, c1, ..., as Hive's planner types it. At its top may be a
 * table function or an aggregate. Each run has new function objects, so none sees an earlier one.
 */
final class Plan {
  /** What one run gave. */
  static final class Result {
    final String type;
    final JsonNode value;

    Result(String type, JsonNode value) {
      this.type = type;
      this.value = value;
    }
  }

  private final List<ObjectInspector> columns = new ArrayList<>();
  private final StructObjectInspector rowType;
  private final List<ExprNodeDesc> operands = new ArrayList<>();
  final FunctionInfo function; // null for a plain expression, which is the one operand

  /** Each column is {"type": ...}, with a "constant" if the planner is to know its value. */
  Plan(String expression, JsonNode columnSpecs) throws Exception {
    RowResolver scope = new RowResolver();
    for (JsonNode spec : columnSpecs) {
      String name = "c" + columns.size();
      ObjectInspector type =
          TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
              TypeInfoUtils.getTypeInfoFromTypeString(spec.get("type").asText()));
      columns.add(type);
      if (spec.has("constant")) {
        Object value = Values.read(spec.get("constant"), type);
        type = ObjectInspectorUtils.getConstantObjectInspector(type, value);
      }
      scope.put("t", name, new ColumnInfo(name, type, "t", false));
    }
    rowType = struct(columns);

    ASTNode select = ParseUtils.parse("SELECT " + expression);
    ASTNode insert = (ASTNode) select.getFirstChildWithType(HiveParser.TOK_INSERT);
    ASTNode root =
        (ASTNode) insert.getFirstChildWithType(HiveParser.TOK_SELECT).getChild(0).getChild(0);
    function = rowSetFunction(root);
    if (function == null) {
      operands.add(typeCheck(root, scope));
    } else {
      for (int i = 1; i < root.getChildCount(); i++) {
        operands.add(typeCheck((ASTNode) root.getChild(i), scope));
      }
      checkOperands();
    }
  }

  /** A table function or aggregate refuses its arguments while the query is planned. */
  private void checkOperands() throws HiveException {
    List<ObjectInspector> types = new ArrayList<>();
    operands.forEach(operand -> types.add(operand.getWritableObjectInspector()));
    if (function.isGenericUDTF()) {
      function.getGenericUDTF().initialize(struct(types));
    } else {
      newAggregator(types);
    }
  }

  /** An aggregate takes any number of rows, all else exactly one. */
  Result run(JsonNode rows) throws Exception {
    List<ObjectInspector> types = new ArrayList<>();
    List<ExprNodeEvaluator<?>> evaluators = newEvaluators(types);

    List<Object[]> arguments = new ArrayList<>();
    for (JsonNode json : rows) {
      Object[] row = readRow(json);
      Object[] values = new Object[evaluators.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = evaluators.get(i).evaluate(row);
        if (rows.size() > 1) { // the evaluator will use its result object again
          values[i] = ObjectInspectorUtils.copyToStandardObject(values[i], types.get(i));
        }
      }
      arguments.add(values);
    }

    if (function == null) {
      return new Result(
          types.get(0).getTypeName(), Values.write(arguments.get(0)[0], types.get(0)));
    }
    return function.isGenericUDTF() ? generate(types, arguments.get(0))
                                    : aggregate(types, arguments);
  }

  Object[] readRow(JsonNode json) throws Exception {
    Object[] row = new Object[columns.size()];
    for (int i = 0; i < row.length; i++) {
      row[i] = Values.read(json.get(i), columns.get(i));
    }
    return row;
  }

  /** One for each operand; its type is added to the list. */
  List<ExprNodeEvaluator<?>> newEvaluators(List<ObjectInspector> types) throws HiveException {
    List<ExprNodeEvaluator<?>> evaluators = new ArrayList<>();
    for (ExprNodeDesc operand : operands) {
      ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(operand.clone());
      evaluators.add(evaluator);
      types.add(evaluator.initialize(rowType));
    }
    return evaluators;
  }

  /** The rows come as an array of structs. */
  private Result generate(List<ObjectInspector> types, Object[] arguments) throws HiveException {
    GenericUDTF generator = function.getGenericUDTF();
    StructObjectInspector output = generator.initialize(struct(types));
    ArrayNode rows = JsonNodeFactory.instance.arrayNode();
    generator.setCollector(row -> rows.add(Values.write(row, output)));
    generator.process(arguments);
    generator.close();
    return new Result("array<" + output.getTypeName() + ">", rows);
  }

  /** In two steps, as a query with one mapper and one reducer does it. */
  private Result aggregate(List<ObjectInspector> types, List<Object[]> rows) throws HiveException {
    GenericUDAFEvaluator mapper = newAggregator(types);
    ObjectInspector partialType =
        mapper.init(GenericUDAFEvaluator.Mode.PARTIAL1, types.toArray(new ObjectInspector[0]));
    GenericUDAFEvaluator.AbstractAggregationBuffer partial = newState(mapper);
    for (Object[] row : rows) {
      mapper.aggregate(partial, row);
    }
    Object shuffled = ObjectInspectorUtils.copyToStandardObject(mapper.evaluate(partial),
        partialType, ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE);
    ObjectInspector shuffledType =
        TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromObjectInspector(partialType));

    GenericUDAFEvaluator reducer = newAggregator(types);
    ObjectInspector type =
        reducer.init(GenericUDAFEvaluator.Mode.FINAL, new ObjectInspector[] {shuffledType});
    GenericUDAFEvaluator.AbstractAggregationBuffer total = newState(reducer);
    reducer.aggregate(total, new Object[] {shuffled});
    return new Result(type.getTypeName(), Values.write(reducer.evaluate(total), type));
  }

  GenericUDAFEvaluator newAggregator(List<ObjectInspector> types) throws HiveException {
    return FunctionRegistry.getGenericUDAFEvaluator(function.getDisplayName(), types, false, false);
  }

  static GenericUDAFEvaluator.AbstractAggregationBuffer newState(
      GenericUDAFEvaluator aggregator) throws HiveException {
    return (GenericUDAFEvaluator.AbstractAggregationBuffer) aggregator.getNewAggregationBuffer();
  }

  /** The table function or aggregate that the node calls, if any. */
  private static FunctionInfo rowSetFunction(ASTNode node) throws HiveException {
    if (node.getType() != HiveParser.TOK_FUNCTION
        || node.getChild(0).getType() != HiveParser.Identifier) {
      return null;
    }
    FunctionInfo info =
        FunctionRegistry.getFunctionInfo(node.getChild(0).getText().replace("`", ""));
    return info != null && (info.isGenericUDTF() || info.isGenericUDAF()) ? info : null;
  }

  private static ExprNodeDesc typeCheck(ASTNode node, RowResolver scope) throws HiveException {
    TypeCheckCtx context = new TypeCheckCtx(scope);
    ExprNodeDesc typed = TypeCheckProcFactory.genExprNode(node, context).get(node);
    if (typed == null) {
      throw new HiveException(context.getError());
    }
    return typed;
  }

  static StructObjectInspector struct(List<ObjectInspector> types) {
    String[] names = new String[types.size()];
    Arrays.setAll(names, i -> "c" + i);
    return ObjectInspectorFactory.getStandardStructObjectInspector(Arrays.asList(names), types);
  }
}
