package pg_hive;

import java.util.ArrayList;
import java.util.List;

/** What went wrong, in the terms in which the server reports it; see ../protocol.h. */
final class Failure extends Exception {
  static final char EXCEPTION = 'E';
  static final char MISSING_CLASS = 'C';
  static final char NOT_A_FUNCTION = 'N';
  static final char CORRUPT_JAR = 'J';
  static final char NO_HIVE = 'H';
  static final char NO_MEMORY = 'M';

  private static final long serialVersionUID = 1;
  private static final int MAX_CAUSES = 20;
  private static final int MAX_FRAMES = 8;
  private static final int MAX_LINE = 2000;

  private final char kind;
  private final String detail;

  Failure(char kind, String message, String detail) {
    super(message);
    this.kind = kind;
    this.detail = detail;
  }

  /** Hive wraps what a function throws several times over, so the first cause leads. */
  static Failure of(Throwable thrown) {
    Throwable first = thrown;
    for (int i = 0; i < MAX_CAUSES && first.getCause() != null; i++) {
      first = first.getCause();
    }
    char kind = first instanceof ClassNotFoundException ? MISSING_CLASS : EXCEPTION;
    if (first instanceof OutOfMemoryError) {
      kind = NO_MEMORY;
    }

    List<String> lines = new ArrayList<>();
    for (StackTraceElement frame : first.getStackTrace()) {
      if (lines.size() == MAX_FRAMES || frame.getClassName().startsWith("pg_hive.")) {
        break;
      }
      lines.add("at " + frame);
    }
    if (thrown != first) {
      lines.add("reported as " + shorten(thrown.toString()));
    }
    return new Failure(kind, shorten(first.toString()), String.join("\n", lines));
  }

  private static String shorten(String text) {
    return text.length() <= MAX_LINE ? text : text.substring(0, MAX_LINE) + "...";
  }

  void write(Output out) {
    out.writeByte(kind);
    out.writeString(getMessage());
    out.writeString(detail);
  }
}
