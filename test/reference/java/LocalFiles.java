import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local file system without permissions. Lacking its native library, Hadoop starts a process
 * for every chmod and stat, which takes longer than the query.
 */
public final class LocalFiles extends LocalFileSystem {
  public LocalFiles() {
    super(new WithoutPermissions());
  }

  /** Hive relies on HDFS's rule that a rename does not replace a file. */
  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return !pathToFile(to).isFile() && super.rename(from, to);
  }

  private static final class WithoutPermissions extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus file = super.getFileStatus(path);
      String user = System.getProperty("user.name");
      return new FileStatus(
          file.getLen(), file.isDirectory(), 1, file.getBlockSize(), file.getModificationTime(), 0,
          new FsPermission((short) 0777), user, user, file.getPath());
    }
  }
}
