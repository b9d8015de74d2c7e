package pg_hive;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Finds a function's class: among Hive's jars, then its own, then those that the session has added.
 * Functions with different jars of their own share no classes but Hive's.
 */
final class Loaders {
  private static final String[] REQUIRED_CLASSES = {
    "org.apache.hadoop.io.Text", "org.apache.hadoop.hive.ql.udf.generic.GenericUDF"
  };

  /** Grows as jars are added, so that the classes it has loaded keep their static fields. */
  private static final class Loader extends URLClassLoader {
    private final List<String> jars = new ArrayList<>();

    Loader() {
      super(new URL[0], Loaders.class.getClassLoader());
    }

    boolean canGrowTo(List<String> wanted) {
      return wanted.size() >= jars.size() && wanted.subList(0, jars.size()).equals(jars);
    }

    void growTo(List<String> wanted) throws IOException {
      for (String jar : wanted.subList(jars.size(), wanted.size())) {
        addURL(new File(jar).toURI().toURL());
        jars.add(jar);
      }
    }
  }

  private final Map<List<String>, Loader> byOwnJars = new HashMap<>();

  /** Also makes the loader the thread's, which is where Hive's code looks for classes. */
  Class<?> load(Input request) throws IOException, Failure {
    String name = request.readString();
    List<String> own = request.readList(request::readString);
    List<String> jars = new ArrayList<>(own);
    jars.addAll(request.readList(request::readString));

    requireHive();
    Loader loader = byOwnJars.get(own);
    if (loader == null || !loader.canGrowTo(jars)) {
      loader = new Loader();
      byOwnJars.put(own, loader);
    }
    loader.growTo(jars);
    Thread.currentThread().setContextClassLoader(loader);
    try {
      return Class.forName(name, true, loader);
    } catch (ClassNotFoundException | ClassFormatError problem) {
      for (String jar : jars) {
        verify(new File(jar));
      }
      if (problem instanceof ClassFormatError) {
        throw (ClassFormatError) problem;
      }
      throw new Failure(Failure.MISSING_CLASS, "class \"" + name + "\" was not found", "");
    }
  }

  private static void requireHive() throws Failure {
    for (String name : REQUIRED_CLASSES) {
      if (ClassLoader.getSystemResource(name.replace('.', '/') + ".class") == null) {
        throw new Failure(
            Failure.NO_HIVE,
            "Hive's and Hadoop's jars were not found",
            "No jar that the server's user can read has the class " + name + ".");
      }
    }
  }

  /** A class loader passes over a damaged jar in silence. */
  private static void verify(File jar) throws Failure {
    byte[] chunk = new byte[8192];
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        CRC32 checksum = new CRC32();
        try (InputStream content = zip.getInputStream(entry)) {
          for (int count; (count = content.read(chunk)) > 0; ) {
            checksum.update(chunk, 0, count);
          }
        }
        if (checksum.getValue() != entry.getCrc()) {
          throw new ZipException("the checksum of " + entry + " is wrong");
        }
      }
    } catch (IOException problem) {
      throw new Failure(Failure.CORRUPT_JAR, "jar \"" + jar.getName() + "\" is corrupt", problem.toString());
    }
  }
}
