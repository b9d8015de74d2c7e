package pg_hive;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The frames that the hiveql program reads; see ../../cli/java_reader.h. */
final class Frames extends Output {
  private static final int DATA = 'D';
  private static final int END = 'E';
  private static final int FAILURE = 'F';
  private static final int HEADER_SIZE = 3 * Integer.BYTES;
  private static final int USUAL_SIZE = 60 * 1024;
  private static final int MAX_MESSAGE = 1500;
  private static final int THOUSAND = 1000;

  private final OutputStream stream;

  Frames(OutputStream stream) {
    this.stream = stream;
    truncate(HEADER_SIZE);
  }

  boolean isFull() {
    return size() >= USUAL_SIZE;
  }

  /** The progress is a fraction of the file. */
  void sendData(float progress) throws IOException {
    send(DATA, progress);
  }

  void finish() throws IOException {
    send(END, 1);
  }

  void fail(String message, String hint) throws IOException {
    String line = message.substring(0, Math.min(message.length(), MAX_MESSAGE)).replaceAll("[\\s\\x00]+", " ");
    byte[] text = (line + "\n" + hint).getBytes(StandardCharsets.UTF_8);
    truncate(HEADER_SIZE);
    append(text, 0, text.length);
    send(FAILURE, 0);
  }

  private void send(int kind, float progress) throws IOException {
    setInt(0, kind);
    setInt(Integer.BYTES, (int) (progress * THOUSAND));
    setInt(2 * Integer.BYTES, size() - HEADER_SIZE);
    writeTo(stream);
    truncate(HEADER_SIZE);
  }
}
