package pg_hive;

import java.io.IOException;

/** A function at one place in a query, with the types of its arguments settled. */
abstract class Call {
  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();

  /** Comes before each use, as functions with other jars may have run in between. */
  final Call enter() {
    Thread.currentThread().setContextClassLoader(loader);
    return this;
  }

  /** Writes the name and type of each column of the result. */
  abstract void describe(Output out);

  abstract void run(Input request, Reply reply) throws Exception;

  abstract void close() throws IOException;
}
