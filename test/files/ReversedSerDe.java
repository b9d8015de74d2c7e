import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** A user's own SerDe: delimited lines written backwards. It prints, as such classes do. */
public final class ReversedSerDe extends LazySimpleSerDe {
  public ReversedSerDe() throws SerDeException {}

  @Override
  public Object doDeserialize(Writable line) throws SerDeException {
    System.out.println("reading " + line);
    return super.doDeserialize(new Text(new StringBuilder(line.toString()).reverse().toString()));
  }
}
