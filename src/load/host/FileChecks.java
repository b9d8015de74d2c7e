package pg_hive;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.mapred.FsInput;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.io.RCFileInputFormat;
import org.apache.hadoop.hive.ql.io.avro.AvroContainerInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.OrcInputFormat;
import org.apache.hadoop.hive.ql.io.orc.Reader;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.schema.Type;

/** Refuses the files from which Hive would read, without a word, NULLs or only some of the rows. */
final class FileChecks {
  private FileChecks() {}

  static void check(InputFormat<?, ?> format, Path path, FileJob job) throws IOException, Refusal {
    LocalFiles.failAtEnd(format instanceof SequenceFileInputFormat || format instanceof RCFileInputFormat);
    if (format instanceof OrcInputFormat) {
      checkOrc(path, job);
    } else if (format instanceof MapredParquetInputFormat) {
      checkParquet(path, job);
    } else if (format instanceof AvroContainerInputFormat) {
      checkAvro(path, job);
    }
  }

  static Refusal truncation() {
    return new Refusal("it is truncated", "Copy the file again.");
  }

  private static void checkOrc(Path path, FileJob job) throws IOException, Refusal {
    Reader reader = OrcFile.createReader(path, OrcFile.readerOptions(job));
    List<String> names = reader.getSchema().getFieldNames();
    if (names.contains("originalTransaction") && names.contains("row")) {
      throw new Refusal(
          "reading the files of an ACID table is not supported",
          "In Hive, copy the rows into an external table, and load that one's files.");
    }
    // Hive 1 wrote _col0, _col1 and so on, which are matched by position.
    if (!names.contains("_col0") && !job.getBoolean("orc.force.positional.evolution", false)) {
      requireCommonName(names, job, "'orc.force.positional.evolution' = 'true'");
    }
  }

  @SuppressWarnings("deprecation")
  private static void checkParquet(Path path, FileJob job) throws IOException, Refusal {
    List<Type> fields =
        ParquetFileReader.readFooter(job, path, ParquetMetadataConverter.SKIP_ROW_GROUPS)
            .getFileMetaData()
            .getSchema()
            .getFields();
    if (!job.getBoolean("parquet.column.index.access", false)) {
      List<String> names = fields.stream().map(Type::getName).collect(Collectors.toList());
      requireCommonName(names, job, "'parquet.column.index.access' = 'true'");
    }
  }

  /** A whole file ends with the marker that ends its header. */
  private static void checkAvro(Path path, FileJob job) throws IOException, Refusal {
    byte[] first = new byte[DataFileConstants.SYNC_SIZE];
    byte[] last = new byte[DataFileConstants.SYNC_SIZE];
    try (FsInput input = new FsInput(path, job);
        DataFileReader<Object> reader = new DataFileReader<>(input, new GenericDatumReader<>());
        FSDataInputStream bytes = path.getFileSystem(job).open(path)) {
      bytes.readFully(reader.previousSync() - first.length, first);
      bytes.readFully(input.length() - last.length, last);
    }
    if (!Arrays.equals(first, last)) {
      throw truncation();
    }
  }

  private static void requireCommonName(List<String> names, FileJob job, String byPosition) throws Refusal {
    List<String> columns = Arrays.asList(job.get("columns").split(","));
    if (!names.isEmpty() && names.stream().noneMatch(name -> columns.contains(name.toLowerCase(Locale.ROOT)))) {
      throw new Refusal(
          "none of its columns is in the table: " + String.join(", ", names),
          "Columns are matched by name. To go by position, give the table TBLPROPERTIES (" + byPosition + ").");
    }
  }
}
