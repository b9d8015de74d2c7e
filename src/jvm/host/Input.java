package pg_hive;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A request from the server. */
final class Input {
  private static final int USUAL_SIZE = 128 * 1024;

  private final byte[] usual = new byte[USUAL_SIZE];
  private ByteBuffer bytes;

  void receive(DataInputStream stream) throws IOException {
    int size = stream.readInt();
    bytes = ByteBuffer.wrap(size <= USUAL_SIZE ? usual : new byte[size], 0, size);
    stream.readFully(bytes.array(), 0, size);
  }

  boolean hasMore() {
    return bytes.hasRemaining();
  }

  byte readByte() {
    return bytes.get();
  }

  boolean readBoolean() {
    return bytes.get() != 0;
  }

  int readInt() {
    return bytes.getInt();
  }

  long readLong() {
    return bytes.getLong();
  }

  byte[] readBytes() {
    byte[] value = new byte[readInt()];
    bytes.get(value);
    return value;
  }

  String readString() {
    return new String(readBytes(), StandardCharsets.UTF_8);
  }

  <T> List<T> readList(Supplier<T> item) {
    int count = readInt();
    List<T> items = new ArrayList<>(count);
    while (items.size() < count) {
      items.add(item.get());
    }
    return items;
  }
}
