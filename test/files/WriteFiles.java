import io.airlift.compress.snappy.SnappyCodec;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator.RecordWriter;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.hive.ql.io.StorageFormatDescriptor;
import org.apache.hadoop.hive.ql.io.StorageFormatFactory;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/**
 * Turns Hive's default text into its other formats, with Hive's own writers. Each line of standard
 * input has, between tabs: the text file, the new file, its format, and then key=value properties,
 * among them "columns" and "columns.types".
 */
public final class WriteFiles {
  /** Hadoop's own write these formats only with its native library. */
  private static final Map<String, Class<?>> STAND_INS = new HashMap<>();

  static {
    STAND_INS.put("org.apache.hadoop.io.compress.SnappyCodec", SnappyCodec.class);
    STAND_INS.put("org.apache.hadoop.io.compress.GzipCodec", Gzip.class);
  }

  private static final ObjectInspectorCopyOption WRITABLE = ObjectInspectorCopyOption.WRITABLE;

  private WriteFiles() {}

  public static void main(String[] arguments) throws Exception {
    BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String job; (job = jobs.readLine()) != null; ) {
      String[] words = job.split("\t");
      Properties table = new Properties();
      for (int i = 3; i < words.length; i++) {
        table.setProperty(words[i].split("=", 2)[0], words[i].split("=", 2)[1]);
      }
      write(new File(words[0]), new File(words[1]), new StorageFormatFactory().get(words[2]), table);
    }
  }

  private static JobConf jobFor(Properties table) {
    JobConf job =
        new JobConf() {
          @Override
          public Class<?> getClassByNameOrNull(String name) {
            return STAND_INS.containsKey(name) ? STAND_INS.get(name) : super.getClassByNameOrNull(name);
          }
        };
    job.set("fs.file.impl", RawLocalFileSystem.class.getName());
    table.stringPropertyNames().forEach(key -> job.set(key, table.getProperty(key)));
    return job;
  }

  private static <T> T create(String name, Class<T> kind) throws ReflectiveOperationException {
    return Class.forName(name).asSubclass(kind).getConstructor().newInstance();
  }

  @SuppressWarnings("deprecation")
  private static void write(File text, File target, StorageFormatDescriptor format, Properties table) throws Exception {
    JobConf job = jobFor(table);
    String usual = format.getSerde() != null ? format.getSerde() : LazySimpleSerDe.class.getName();
    AbstractSerDe serde = create(table.getProperty("serialization.lib", usual), AbstractSerDe.class);
    LazySimpleSerDe source = new LazySimpleSerDe();
    source.initialize(job, table);
    serde.initialize(job, table);
    ObjectInspector lazy = source.getObjectInspector();
    ObjectInspector standard = ObjectInspectorUtils.getStandardObjectInspector(lazy, WRITABLE);
    Class<?> output = HiveFileFormatUtils.getOutputFormatSubstitute(Class.forName(format.getOutputFormat()));
    Path path = new Path(target.toURI());
    boolean compress = job.getBoolean("compress", false);
    HiveOutputFormat<?, ?> writers = create(output.getName(), HiveOutputFormat.class);
    RecordWriter writer =
        writers.getHiveRecordWriter(job, path, serde.getSerializedClass(), compress, table, Reporter.NULL);

    try (BufferedReader lines = Files.newBufferedReader(text.toPath())) {
      for (String line; (line = lines.readLine()) != null; ) {
        Object row = source.deserialize(new Text(line));
        writer.write(serde.serialize(ObjectInspectorUtils.copyToStandardObject(row, lazy, WRITABLE), standard));
      }
    }
    writer.close(false);
    nameHadoopsCodec(target);
  }

  /** A header has the codec's name, after a byte for its length. */
  private static void nameHadoopsCodec(File file) throws IOException {
    String bytes = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
    for (String name : STAND_INS.keySet()) {
      String standIn = STAND_INS.get(name).getName();
      bytes = bytes.replace((char) standIn.length() + standIn, (char) name.length() + name);
    }
    Files.write(file.toPath(), bytes.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** Makes a whole gzip file of each part, as the native library does. */
  public static final class Gzip extends DefaultCodec {
    @Override
    public CompressionOutputStream createOutputStream(OutputStream target, Compressor unused) {
      return new CompressionOutputStream(target) {
        private final ByteArrayOutputStream part = new ByteArrayOutputStream();

        @Override
        public void write(int value) {
          part.write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          part.write(bytes, offset, length);
        }

        @Override
        public void finish() throws IOException {
          GZIPOutputStream gzip = new GZIPOutputStream(out);
          part.writeTo(gzip);
          gzip.finish();
        }

        @Override
        public void resetState() {
          part.reset();
        }

        @Override
        public void close() {}
      };
    }
  }
}
