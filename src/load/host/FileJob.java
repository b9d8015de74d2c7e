package pg_hive;

import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;

/** What Hive tells an InputFormat when it scans a whole table. */
final class FileJob extends JobConf {
  /** A table's owner must not choose the file systems and other classes that its loader runs. */
  private static final Pattern HADOOP_SETTING = Pattern.compile("(fs|dfs|hadoop|io|mapred|mapreduce)\\..*");

  private static final String CODECS = "org.apache.hadoop.io.compress.";

  FileJob(Properties table) {
    super(false);
    for (String key : table.stringPropertyNames()) {
      if (!HADOOP_SETTING.matcher(key).matches()) {
        set(key, table.getProperty(key));
      }
    }
    set("fs.file.impl", LocalFiles.class.getName());
    setBoolean("fs.file.impl.disable.cache", true); // the cache would log in to Hadoop
    set("io.compression.codecs", CODECS + "SnappyCodec");
    set("schema.evolution.columns", table.getProperty("columns", ""));
    set("schema.evolution.columns.types", table.getProperty("columns.types", ""));
    setBoolean("orc.schema.evolution.case.sensitive", false);
    setInt("io.file.buffer.size", 64 * 1024);
  }

  /** Hadoop's Snappy and LZ4 need its native library; hive-exec has the same formats in Java. */
  @Override
  public Class<?> getClassByNameOrNull(String name) {
    switch (name) {
      case CODECS + "SnappyCodec":
        return io.airlift.compress.snappy.SnappyCodec.class;
      case CODECS + "Lz4Codec":
        return io.airlift.compress.lz4.Lz4Codec.class;
      default:
        return super.getClassByNameOrNull(name);
    }
  }
}
