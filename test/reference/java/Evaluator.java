import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Evaluates expressions for test/reference/hive.py. A line of input is a list of
 * {"expression", "columns", "inputs"}; its line of output has, for each, a list with one answer an
 * input: {"type", "want"}, or {"error": the message, "exception": the class of the first cause,
 * "planned": whether the expression got past the planner}.
 */
final class Evaluator {
  private static final long PATIENCE_NANOS = 3_000_000_000L; // of processor time
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final ObjectMapper JSON = new ObjectMapper();
  private static volatile long deadline = Long.MAX_VALUE;

  private Evaluator() {}

  public static void main(String[] args) throws Exception {
    watch(Thread.currentThread());
    serve(
        batch -> {
          ArrayNode reply = JSON.createArrayNode();
          batch.forEach(request -> answer(request, reply.addArray()));
          return reply;
        });
  }

  /** Starts as much of Hive as functions need, then answers each line of JSON with one. */
  static void serve(UnaryOperator<JsonNode> responder) throws Exception {
    Cli.exitOnFailure();
    PrintStream answers = System.out;
    System.setErr(new PrintStream("/dev/null")); // the XML parser prints what it also throws
    System.setOut(System.err);
    SessionState.setCurrentSessionState(quietSession());
    SessionState.get().setupQueryCurrentTimestamp();
    FunctionRegistry.getFunctionNames(); // loads the functions before the clock runs

    BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      answers.println(JSON.writeValueAsString(responder.apply(JSON.readTree(line))));
      answers.flush();
    }
    System.exit(0);
  }

  private static SessionState quietSession() {
    HiveConf conf = new HiveConf();
    conf.setVar(HiveConf.ConfVars.HIVESESSIONID, "reference"); // a generated one is announced
    return new SessionState(conf, System.getProperty("user.name"));
  }

  private static void answer(JsonNode request, ArrayNode answers) {
    Plan plan = null;
    for (JsonNode rows : request.get("inputs")) {
      ObjectNode answer = answers.addObject();
      try {
        deadline = CLOCK.getCurrentThreadCpuTime() + PATIENCE_NANOS;
        if (plan == null) {
          plan = new Plan(request.get("expression").asText(), request.get("columns"));
        }
        Plan.Result result = plan.run(rows);
        answer.put("type", result.type).set("want", result.value);
      } catch (Throwable failure) {
        while (failure.getCause() != null) {
          failure = failure.getCause();
        }
        answer.put("error", String.valueOf(failure.getMessage()));
        answer.put("exception", failure.getClass().getSimpleName());
        answer.put("planned", plan != null);
      } finally {
        deadline = Long.MAX_VALUE;
      }
    }
  }

  /** Ends a call that takes too long with ThreadDeath: a regular expression heeds no interrupt. */
  @SuppressWarnings({"deprecation", "removal"})
  private static void watch(Thread worker) {
    TimerTask check =
        new TimerTask() {
          @Override
          public void run() {
            if (CLOCK.getThreadCpuTime(worker.getId()) > deadline) {
              deadline = Long.MAX_VALUE;
              worker.stop();
            }
          }
        };
    new Timer(true).schedule(check, 0, 200);
  }
}
