package pg_hive;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs Hive functions for one Postgres backend; see ../protocol.h. This class uses none of Hive's,
 * so that it can report their absence.
 */
public final class Host {
  private static final char INSPECT = 'I';
  private static final char OPEN = 'O';
  private static final char RUN = 'R';
  private static final char CLOSE = 'C';
  private static final int RESERVE_SIZE = 1 << 20;

  private final Input request = new Input();
  private final Reply reply;
  private final Loaders loaders = new Loaders();
  private final Map<Integer, Call> calls = new HashMap<>();

  /** Given up at a failure, so that there is room to report it even if the heap is full. */
  private byte[] reserve;

  private Host(Reply reply) {
    this.reply = reply;
  }

  /** The arguments are the paths to read requests from and to write replies to. */
  public static void main(String[] paths) {
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(paths[0])));
        FileOutputStream out = new FileOutputStream(paths[1])) {
      Host host = new Host(new Reply(out));
      while (true) {
        host.answer(in);
      }
    } catch (Throwable fatal) {
      fatal.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(1); // a function's threads must not keep the process alive
    }
  }

  private void answer(DataInputStream in) throws IOException {
    if (reserve == null) {
      reserve = new byte[RESERVE_SIZE];
    }
    request.receive(in);
    try {
      run();
      reply.send(Reply.DONE);
    } catch (Failure failure) {
      fail(failure);
    } catch (Throwable thrown) {
      reserve = null;
      fail(Failure.of(thrown));
    }
  }

  private void fail(Failure failure) throws IOException {
    reply.clear();
    failure.write(reply);
    reply.send(Reply.FAILED);
  }

  private void run() throws Exception {
    switch (request.readByte()) {
      case INSPECT:
        Class<?> inspected = loaders.load(request);
        Calls.inspect(inspected, reply);
        break;
      case OPEN:
        int id = request.readInt();
        Class<?> opened = loaders.load(request);
        calls.put(id, Calls.open(opened, request, reply));
        break;
      case RUN:
        calls.get(request.readInt()).enter().run(request, reply);
        break;
      case CLOSE:
        while (request.hasMore()) {
          close(calls.remove(request.readInt()));
        }
        break;
      default:
        throw new IllegalStateException("unknown request");
    }
  }

  /** As in Hive, a failure to close does not fail the query. */
  private static void close(Call call) {
    try {
      call.enter().close();
    } catch (IOException | RuntimeException ignored) {
      ignored.printStackTrace();
    }
  }
}
