package pg_hive;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * The local files, without Hadoop's checksum files. The readers of SequenceFile and RCFile take the
 * end of a truncated file for the end of its rows; for them, reading past the end is made a failure.
 */
public final class LocalFiles extends RawLocalFileSystem {
  private static volatile boolean failAtEnd;

  static final class Truncated extends IOException {
    private static final long serialVersionUID = 1;

    Truncated() {
      super("the file ends too soon");
    }
  }

  static boolean failsAtEnd() {
    return failAtEnd;
  }

  static void failAtEnd(boolean fail) {
    failAtEnd = fail;
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    FSDataInputStream stream = super.open(path, bufferSize);
    return failAtEnd ? new FSDataInputStream(new Strict(stream, pathToFile(path).length())) : stream;
  }

  private static final class Strict extends FSInputStream {
    private final FSDataInputStream stream;
    private final long length;

    Strict(FSDataInputStream stream, long length) {
      this.stream = stream;
      this.length = length;
    }

    private static void require(boolean isWithinFile) throws IOException {
      if (!isWithinFile) {
        throw new Truncated();
      }
    }

    @Override
    public int read() throws IOException {
      int value = stream.read();
      require(value >= 0);
      return value;
    }

    @Override
    public int read(byte[] target, int offset, int wanted) throws IOException {
      int count = stream.read(target, offset, wanted);
      require(count >= 0);
      return count;
    }

    @Override
    public void seek(long position) throws IOException {
      require(position <= length);
      stream.seek(position);
    }

    @Override
    public long getPos() throws IOException {
      return stream.getPos();
    }

    @Override
    public boolean seekToNewSource(long position) {
      return false;
    }

    @Override
    public void close() throws IOException {
      stream.close();
    }
  }
}
