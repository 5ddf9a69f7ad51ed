package dev.millrace.cli.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;

import dev.millrace.dsl.source.SourceText;
import j2html.tags.DomContent;
import j2html.tags.specialized.SpanTag;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pipeline's text beside the Java that was generated from it. */
final class Listings {
  private Listings() {}

  static DomContent linkTo(int line) {
    return a("line " + line).withHref("#" + anchorOf(line)).withClass("place");
  }

  private static String anchorOf(int line) {
    return "line-" + line;
  }

  static DomContent sideBySide(SourceText pipeline, Map<String, String> javaFiles) {
    List<String> lines = pipeline.text().lines().toList();
    Stream<DomContent> numbered =
        IntStream.range(0, lines.size())
            .mapToObj(index -> line(lines.get(index), "#").withId(anchorOf(index + 1)));
    return div(
            div(h4(pipeline.name()), pre(each(numbered))).withClasses("card", "pipeline"),
            div(each(javaFiles, file -> javaFile(file.getKey(), file.getValue(), javaFiles.size())))
                .withClass("java"))
        .withClass("listings");
  }

  /** With one job there are two files, and both are open. */
  private static DomContent javaFile(String path, String text, int files) {
    Stream<DomContent> lines = text.lines().map(line -> line(line, "//", "/*", "*"));
    return details(summary(path), pre(each(lines)))
        .condAttr(files <= 2, "open", null)
        .withClass("card");
  }

  private static SpanTag line(String text, String... commentStarts) {
    boolean isComment = Stream.of(commentStarts).anyMatch(text.stripLeading()::startsWith);
    return span(text + "\n").withClass(isComment ? "line comment" : "line");
  }
}
