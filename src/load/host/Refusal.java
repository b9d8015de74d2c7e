package pg_hive;

/** A reason not to load a file, in words for the user. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  final String hint;

  Refusal(String message, String hint) {
    super(message);
    this.hint = hint;
  }
}
