import java.io.PrintStream;
import org.apache.hadoop.hive.cli.CliDriver;

/** Hive's own command line, on a private metastore. */
final class Cli {
  private Cli() {}

  public static void main(String[] args) throws Exception {
    exitOnFailure();
    Metastore.restore();
    CliDriver.main(args);
  }

  /** Otherwise Hive's background threads keep the process alive after main has thrown. */
  static void exitOnFailure() {
    PrintStream console = System.err;
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace(console);
              System.exit(1);
            });
  }
}
