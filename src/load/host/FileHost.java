package pg_hive;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;

/**
 * Reads files for the hiveql program; see ../../cli/java_reader.h. This class uses none of Hive's,
 * so that it can report their absence.
 */
public final class FileHost {
  private static final String[] REQUIRED_CLASSES = {
    "org/apache/hadoop/mapred/JobConf.class", "org/apache/hadoop/hive/ql/io/orc/OrcSerde.class"
  };

  private FileHost() {}

  /** The arguments are the path to write frames to, and the jars that ADD JAR has named. */
  public static void main(String[] arguments) {
    try (FileOutputStream out = new FileOutputStream(arguments[0])) {
      DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
      Frames frames = new Frames(out);
      URL[] jars = new URL[arguments.length - 1];
      for (int i = 0; i < jars.length; i++) {
        jars[i] = new File(arguments[i + 1]).toURI().toURL();
      }
      Thread.currentThread().setContextClassLoader(new URLClassLoader(jars, FileHost.class.getClassLoader()));
      for (Input request = new Input(); ; ) {
        request.receive(in);
        answer(request, frames);
      }
    } catch (EOFException finished) {
      System.exit(0);
    } catch (IOException abandoned) {
      System.exit(1);
    }
  }

  private static void answer(Input request, Frames frames) throws IOException {
    File file = new File(request.readString());
    Properties table = new Properties();
    while (request.hasMore()) {
      String[] pair = request.readString().split("=", 2);
      table.setProperty(pair[0], pair[pair.length - 1]);
    }

    try {
      requireHive();
      new FileRows(file, table, frames).send();
      frames.finish();
    } catch (Refusal refusal) {
      frames.fail(refusal.getMessage(), refusal.hint);
    } catch (Throwable thrown) {
      frames.fail(describe(thrown), hintFor(thrown));
    }
  }

  private static void requireHive() throws Refusal {
    for (String name : REQUIRED_CLASSES) {
      if (ClassLoader.getSystemResource(name) == null) {
        throw new Refusal(
            "Hive's and Hadoop's jars were not found",
            "Run scripts/fetch-jars in pg_hive's source folder, and set HIVE_CLASSPATH to what it prints.");
      }
    }
  }

  /** Hive's own wrappers often say more than the cause. */
  private static String describe(Throwable thrown) {
    String cause = Failure.of(thrown).getMessage();
    String outer = thrown.getMessage();
    return outer == null || outer.contains(cause) || cause.contains(outer) ? cause : outer + ": " + cause;
  }

  private static String hintFor(Throwable thrown) {
    String cause = Failure.of(thrown).getMessage();
    if (cause.contains("ClassNotFoundException")) {
      return "Name the jar that has the class with ADD JAR, or in HIVE_CLASSPATH.";
    }
    if (cause.contains("OutOfMemoryError")) {
      return "Give Java more with HIVE_JAVA_OPTS=-Xmx4g, for example.";
    }
    if (cause.contains("native")) {
      return "Write the file again with Snappy, zlib or gzip.";
    }
    return "Check that the file is whole, and that the table has its format and its columns' types.";
  }
}
