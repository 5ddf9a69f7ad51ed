package dev.millrace.runtime.io.text;

/** Finds the ends of a text without its outer spaces and tabs. */
final class Spaces {
  private Spaces() {}

  static int skip(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && (bytes[at] == ' ' || bytes[at] == '\t')) {
      at++;
    }
    return at;
  }

  static int skipBack(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t')) {
      at--;
    }
    return at;
  }
}
