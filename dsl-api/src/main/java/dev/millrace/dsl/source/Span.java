package dev.millrace.dsl.source;

/** Where something was written. */
public sealed interface Span {
  /** What messages call the file. */
  String file();

  /** The first line, from 1. */
  int line();

  /** The first column, from 1, in code points. */
  int column();

  /** Returns the place as an error message starts with it. */
  String place();

  /** A stretch of a .pipe file, from {@code start} up to but excluding {@code end}. */
  record InText(SourceText source, int start, int end) implements Span {
    @Override
    public String file() {
      return source.name();
    }

    @Override
    public int line() {
      return source.lineOf(start);
    }

    @Override
    public int column() {
      return start - source.startOfLine(line()) + 1;
    }

    @Override
    public String place() {
      return file() + ":" + line() + ":" + column();
    }

    /** Where the span, or else its first line, ends. */
    public int endOnFirstLine() {
      return Math.max(start, Math.min(end, source.endOfLine(line())));
    }
  }

  /** The line of Java that made a fluent call. */
  record InJava(String file, int line) implements Span {
    @Override
    public int column() {
      return 1;
    }

    @Override
    public String place() {
      return file + ":" + line;
    }
  }
}
