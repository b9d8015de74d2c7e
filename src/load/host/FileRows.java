package pg_hive;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Properties;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.hive.serde2.Deserializer;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Sends the rows of one file, as the table's InputFormat and SerDe read them. */
final class FileRows {
  private static final String DECOMPRESS_ONLY = "pg_hive.decompress";
  private static final String SCHEMA_URL = "avro.schema.url"; // comes as a local path
  private static final int CHUNK_SIZE = 64 * 1024;

  private final File file;
  private final Path path;
  private final Properties table;
  private final Frames frames;
  private final FileJob job;

  FileRows(File file, Properties table, Frames frames) {
    this.file = file;
    this.path = new Path(file.toURI());
    this.table = table;
    this.frames = frames;
    String schema = table.getProperty(SCHEMA_URL, "none");
    if (!schema.equals("none")) {
      table.setProperty(SCHEMA_URL, new File(schema).toURI().toString());
    }
    this.job = new FileJob(table);
  }

  void send() throws IOException, ReflectiveOperationException, SerDeException, Refusal {
    if (!file.canRead()) {
      throw new Refusal("it cannot be opened", "Check its permissions, and that the locale fits its name.");
    }
    // Hive leaves an empty file for an empty bucket, whatever the format.
    if (file.length() == 0) {
      return;
    }
    if (table.containsKey(DECOMPRESS_ONLY)) {
      LocalFiles.failAtEnd(false);
      sendText();
      return;
    }

    Deserializer serde = create("serialization.lib", LazySimpleSerDe.class, Deserializer.class);
    SerDeUtils.initializeSerDe(serde, job, table, null);
    InputFormat<?, ?> format = create("file.inputformat", TextInputFormat.class, InputFormat.class);
    if (format.getClass() == MapredParquetInputFormat.class) {
      format = new ParquetFormat();
    }
    FileChecks.check(format, path, job);
    RecordReader<?, ?> reader =
        format.getRecordReader(new FileSplit(path, 0, file.length(), new String[0]), job, Reporter.NULL);
    try {
      sendRows(reader, serde);
    } catch (LocalFiles.Truncated truncated) {
      throw FileChecks.truncation();
    } finally {
      reader.close();
    }
  }

  private <T> T create(String property, Class<?> usual, Class<T> kind) throws ClassNotFoundException {
    String name = table.getProperty(property, usual.getName());
    return ReflectionUtils.newInstance(Class.forName(name, false, job.getClassLoader()).asSubclass(kind), job);
  }

  private <K, V> void sendRows(RecordReader<K, V> reader, Deserializer serde)
      throws IOException, SerDeException, Refusal {
    RowWriter writer = new RowWriter((StructObjectInspector) serde.getObjectInspector(), table);
    int header = job.getInt("skip.header.line.count", 0);
    int footer = job.getInt("skip.footer.line.count", 0);
    Deque<Writable> held = new ArrayDeque<>();
    K key = reader.createKey();
    V value = reader.createValue();

    for (long number = 0; next(reader, key, value); number++) {
      Writable record = (Writable) value;
      if (number < header) {
        continue;
      }
      if (footer > 0) {
        held.add(WritableUtils.clone(record, job));
        if (held.size() <= footer) {
          continue;
        }
        record = held.remove();
      }
      writer.write(serde.deserialize(record), frames);
      if (frames.isFull()) {
        frames.sendData(reader.getProgress());
      }
    }
  }

  /** A whole file ends between two rows. RCFile's reader also stops at a block that it cannot read. */
  private <K, V> boolean next(RecordReader<K, V> reader, K key, V value) throws IOException, Refusal {
    long position = LocalFiles.failsAtEnd() ? reader.getPos() : 0;
    try {
      boolean found = reader.next(key, value);
      if (!found && LocalFiles.failsAtEnd() && position < file.length()) {
        throw new Refusal(
            "the block at byte " + position + " is damaged, or is in a compression that cannot be read",
            "Copy the file again, or have Hive write the table in another format.");
      }
      return found;
    } catch (LocalFiles.Truncated truncated) {
      if (position < file.length()) {
        throw truncated;
      }
      return false;
    }
  }

  /** The server reads text itself, once it is out of Hadoop's own compression. */
  private void sendText() throws IOException {
    CompressionCodec codec = new CompressionCodecFactory(job).getCodec(path);
    byte[] chunk = new byte[CHUNK_SIZE];
    try (FSDataInputStream raw = path.getFileSystem(job).open(path);
        InputStream text = codec.createInputStream(raw)) {
      for (int count; (count = text.read(chunk)) >= 0; ) {
        frames.append(chunk, 0, count);
        if (frames.isFull()) {
          frames.sendData((float) raw.getPos() / file.length());
        }
      }
    }
  }
}
