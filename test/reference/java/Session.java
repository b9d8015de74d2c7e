import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.common.LogUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.Driver;
import org.apache.hadoop.hive.ql.processors.CommandProcessorResponse;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Runs whole statements for test/reference/session.py. A line of input is {"statement", "settings"};
 * its line of output is {"types", "rows"}, with rows as the command line prints them, or {"error"}.
 */
final class Session {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Session() {}

  public static void main(String[] args) throws Exception {
    Cli.exitOnFailure();
    PrintStream answers = System.out;
    System.setOut(System.err);
    Metastore.restore();
    LogUtils.initHiveLog4j();
    HiveConf conf = new HiveConf();
    conf.setVar(HiveConf.ConfVars.HIVESESSIONID, "reference"); // a generated one is announced
    SessionState session = SessionState.start(conf);
    session.setIsSilent(true);
    session.err = new PrintStream("/dev/null"); // failures are in the answers

    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      JSON.readTree(line).get("settings").fields()
          .forEachRemaining(setting -> conf.set(setting.getKey(), setting.getValue().asText()));
      answers.println(JSON.writeValueAsString(run(conf, JSON.readTree(line).get("statement").asText())));
      answers.flush();
    }
    System.exit(0);
  }

  private static ObjectNode run(HiveConf conf, String statement) {
    ObjectNode answer = JSON.createObjectNode();
    Driver driver = new Driver(conf);
    try {
      CommandProcessorResponse response = driver.run(statement);
      if (response.getResponseCode() != 0) {
        return answer.put("error", String.valueOf(response.getErrorMessage()));
      }
      List<String> rows = new ArrayList<>();
      ArrayNode lines = answer.putArray("rows");
      while (driver.getResults(rows)) {
        rows.forEach(lines::add);
        rows.clear();
      }
      ArrayNode types = answer.putArray("types");
      if (driver.getSchema().isSetFieldSchemas()) {
        for (FieldSchema column : driver.getSchema().getFieldSchemas()) {
          types.add(column.getType());
        }
      }
      return answer;
    } catch (Exception | AssertionError failure) {
      return JSON.createObjectNode().put("error", failure.toString());
    } finally {
      driver.close();
      driver.destroy();
    }
  }
}
