import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import javax.jdo.PersistenceManager;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.ObjectStore;
import org.datanucleus.PersistenceNucleusContext;
import org.datanucleus.api.jdo.JDOPersistenceManagerFactory;

/**
 * Hive's metastore, in an in-memory Derby database. Creating its tables is most of Hive's start-up,
 * so that is done once and each run restores a copy.
 */
final class Metastore {
  private static final String URL = "jdbc:derby:memory:metastore";

  private Metastore() {}

  /** Saves an empty metastore in the folder args[0]. */
  public static void main(String[] args) throws Exception {
    Cli.exitOnFailure();
    DriverManager.getConnection(URL + ";create=true").close();
    System.setProperty("datanucleus.schema.autoCreateAll", "true");
    HiveConf conf = new HiveConf();
    new HiveMetaStoreClient(conf); // adds the default database and roles
    ObjectStore store = new ObjectStore();
    store.setConf(conf);
    createTables(store.getPersistenceManager());
    update(URL, "CALL SYSCS_UTIL.SYSCS_BACKUP_DATABASE(?)", args[0]);
    System.exit(0);
  }

  /** Loads the saved metastore, with its warehouse in this run's scratch folder. */
  static void restore() throws SQLException {
    File warehouse = new File(System.getProperty("java.io.tmpdir"), "warehouse");
    warehouse.mkdir();
    update(
        URL + ";createFrom=" + System.getProperty("reference.metastore"),
        "UPDATE DBS SET DB_LOCATION_URI = ?",
        "file:" + warehouse);
  }

  /** Hive creates a table when it first needs it; ask for them all. */
  private static void createTables(PersistenceManager manager) {
    PersistenceNucleusContext nucleus =
        ((JDOPersistenceManagerFactory) manager.getPersistenceManagerFactory()).getNucleusContext();
    for (String name : new ArrayList<>(nucleus.getMetaDataManager().getClassesWithMetaData())) {
      nucleus.getStoreManager().manageClasses(nucleus.getClassLoaderResolver(null), name);
    }
  }

  private static void update(String url, String sql, String argument) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setString(1, argument);
      statement.execute();
    }
  }
}
