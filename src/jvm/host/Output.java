package pg_hive;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes on their way to the server. Numbers are big-endian. */
class Output {
  private byte[] bytes = new byte[128 * 1024];
  private int size;

  final int size() {
    return size;
  }

  final void truncate(int newSize) {
    size = newSize;
  }

  final void writeTo(OutputStream stream) throws IOException {
    stream.write(bytes, 0, size);
  }

  final void writeByte(int value) {
    int position = extend(1);
    bytes[position] = (byte) value;
  }

  final void writeBoolean(boolean value) {
    writeByte(value ? 1 : 0);
  }

  final void writeInt(int value) {
    setInt(extend(Integer.BYTES), value);
  }

  final void writeLong(long value) {
    writeInt((int) (value >> Integer.SIZE));
    writeInt((int) value);
  }

  final void writeBytes(byte[] value, int length) {
    writeInt(length);
    append(value, 0, length);
  }

  final void append(byte[] value, int start, int length) {
    int position = extend(length);
    System.arraycopy(value, start, bytes, position, length);
  }

  final void writeString(String value) {
    byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
    writeBytes(utf8, utf8.length);
  }

  final void setInt(int position, int value) {
    bytes[position] = (byte) (value >> 24);
    bytes[position + 1] = (byte) (value >> 16);
    bytes[position + 2] = (byte) (value >> 8);
    bytes[position + 3] = (byte) value;
  }

  /** Returns the position of the new bytes. */
  private int extend(int count) {
    int end = Math.addExact(size, count);
    if (end > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
    }
    size = end;
    return end - count;
  }
}
