package pg_hive;

import java.io.IOException;
import java.io.OutputStream;

/** The answer to a request, which goes out in one frame or several; see ../protocol.h. */
final class Reply extends Output {
  static final char DONE = 'D';
  static final char MORE = 'M';
  static final char FAILED = 'F';

  private static final int HEADER_SIZE = 2 * Integer.BYTES;
  private static final int FRAME_SIZE = 64 * 1024;

  private final OutputStream stream;

  Reply(OutputStream stream) {
    this.stream = stream;
    clear();
  }

  void clear() {
    truncate(HEADER_SIZE);
  }

  void send(char status) throws IOException {
    setInt(0, size() - HEADER_SIZE);
    setInt(Integer.BYTES, status);
    writeTo(stream);
    clear();
  }

  /** To be called between rows. */
  void sendIfFull() throws IOException {
    if (size() >= FRAME_SIZE) {
      send(MORE);
    }
  }
}
