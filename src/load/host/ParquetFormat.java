package pg_hive;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.hive.ql.io.parquet.convert.HiveStructConverter;
import org.apache.hadoop.hive.ql.io.parquet.read.DataWritableReadSupport;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.OriginalType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;

/**
 * Hive's Parquet reader, but for two kinds of column. Hive fails on the timestamps and decimals that
 * Spark, DuckDB and Arrow store as integers; and it prints and parses each of its own timestamps,
 * which takes ten times as long as the rest of the row.
 */
public final class ParquetFormat extends MapredParquetInputFormat {
  private static final int JULIAN_DAY_OF_1970 = 2_440_588;
  private static final int JULIAN_DAY_OF_1583 = 2_299_239;
  private static final int JULIAN_DAY_OF_9999 = 5_373_120;
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final long SECONDS_PER_DAY = 86_400;

  ParquetFormat() {
    super(new ParquetInputFormat<>(Support.class));
  }

  /** Parquet makes it by reflection. */
  public static final class Support extends DataWritableReadSupport {
    @Override
    public RecordMaterializer<ArrayWritable> prepareForRead(
        Configuration job, Map<String, String> footer, MessageType file, ReadContext context) {
      RecordMaterializer<ArrayWritable> hives = super.prepareForRead(job, footer, file, context);
      GroupConverter root = new Row((HiveStructConverter) hives.getRootConverter(), context.getRequestedSchema(), job);
      return new RecordMaterializer<ArrayWritable>() {
        @Override
        public ArrayWritable getCurrentRecord() {
          return hives.getCurrentRecord();
        }

        @Override
        public GroupConverter getRootConverter() {
          return root;
        }
      };
    }
  }

  /** The requested schema has the table's columns, in their order. */
  private static final class Row extends GroupConverter {
    private final HiveStructConverter hives;
    private final Converter[] converters;

    Row(HiveStructConverter hives, MessageType requested, Configuration job) {
      List<TypeInfo> declared = TypeInfoUtils.getTypeInfosFromTypeString(job.get("columns.types"));
      this.hives = hives;
      converters = new Converter[requested.getFieldCount()];
      for (int i = 0; i < converters.length; i++) {
        Type stored = requested.getType(i);
        converters[i] =
            stored.isPrimitive() && !stored.isRepetition(Type.Repetition.REPEATED)
                ? converterFor(i, stored.asPrimitiveType(), declared.get(i))
                : hives.getConverter(i);
      }
    }

    private Converter converterFor(int column, PrimitiveType stored, TypeInfo declared) {
      PrimitiveTypeName physical = stored.getPrimitiveTypeName();
      OriginalType logical = stored.getOriginalType();
      boolean isInteger = physical == PrimitiveTypeName.INT32 || physical == PrimitiveTypeName.INT64;
      boolean isTimestamp = declared.equals(TypeInfoFactory.timestampTypeInfo);

      if (physical == PrimitiveTypeName.INT96) {
        return int96(column);
      }
      if (isTimestamp && (logical == OriginalType.TIMESTAMP_MILLIS || logical == OriginalType.TIMESTAMP_MICROS)) {
        long unit = logical == OriginalType.TIMESTAMP_MILLIS ? 1_000 : 1_000_000;
        long nanos = NANOS_PER_SECOND / unit;
        return integers(count -> setTime(column, Math.floorDiv(count, unit), Math.floorMod(count, unit) * nanos));
      }
      if (isInteger && logical == OriginalType.DECIMAL) {
        int scale = stored.getDecimalMetadata().getScale();
        return integers(
            unscaled -> {
              HiveDecimalWritable decimal = new HiveDecimalWritable();
              decimal.setFromLongAndScale(unscaled, scale);
              hives.set(column, decimal);
            });
      }
      return hives.getConverter(column);
    }

    private void setTime(int column, long seconds, long nanos) {
      hives.set(column, new TimestampWritableV2(Timestamp.ofEpochSecond(seconds, (int) nanos)));
    }

    /** An instant, to be read on its writer's clock. Days outside the Gregorian calendar stay Hive's. */
    private Converter int96(int column) {
      ZoneId writer = DataWritableReadSupport.getWriterTimeZoneId(hives.getMetadata());
      boolean asStored = Boolean.parseBoolean(hives.getMetadata().get("hive.parquet.timestamp.skip.conversion"));
      ZoneRules zone = (asStored || writer == null ? ZoneOffset.UTC : writer).getRules();
      return new PrimitiveConverter() {
        @Override
        public void addBinary(Binary value) {
          ByteBuffer bytes = value.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
          long nanos = bytes.getLong(bytes.position());
          int day = bytes.getInt(bytes.position() + Long.BYTES);
          if (day < JULIAN_DAY_OF_1583 || day >= JULIAN_DAY_OF_9999 || nanos < 0) {
            hives.getConverter(column).asPrimitiveConverter().addBinary(value);
            return;
          }
          long seconds = (day - JULIAN_DAY_OF_1970) * SECONDS_PER_DAY + nanos / NANOS_PER_SECOND;
          int offset = zone.getOffset(Instant.ofEpochSecond(seconds)).getTotalSeconds();
          setTime(column, seconds + offset, nanos % NANOS_PER_SECOND);
        }
      };
    }

    private static Converter integers(LongConsumer consumer) {
      return new PrimitiveConverter() {
        @Override
        public void addInt(int value) {
          consumer.accept(value);
        }

        @Override
        public void addLong(long value) {
          consumer.accept(value);
        }
      };
    }

    @Override
    public Converter getConverter(int column) {
      return converters[column];
    }

    @Override
    public void start() {
      hives.start();
    }

    @Override
    public void end() {
      hives.end();
    }
  }
}
