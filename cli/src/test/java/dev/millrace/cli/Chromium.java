package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Opens a page in headless Chromium, and asks about it as it is laid out. */
final class Chromium {
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome");

  /** The page may allow no script of its own, so another one frames it and asks. */
  private static final String ASKING_PAGE =
      """
      <!DOCTYPE html><meta charset="utf-8">
      <iframe src="%s" width="%d" height="900"></iframe>
      <script>
      onload = () => {
        const page = frames[0].document;
        const all = selector => [...page.querySelectorAll(selector)];
        const box = element => element.getBoundingClientRect();
        for (const [id, answers] of Object.entries({%s})) {
          for (const answer of [answers].flat()) {
            Object.assign(document.body.appendChild(document.createElement("pre")),
                {className: id, textContent: answer});
          }
        }
      };
      </script>
      """;

  private final Path program;

  private Chromium(Path program) {
    this.program = program;
  }

  /** Skips the calling test where there is no browser. */
  static Chromium find() {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .map(Chromium::new)
        .orElseGet(() -> abort("this test needs a browser, and PATH has none of " + NAMES));
  }

  /**
   * Evaluates the entries of a JavaScript object, which may use {@code page}, {@code all(selector)}
   * and {@code box(element)}. Each answer is an element whose class is its entry's name.
   */
  Document ask(Path page, int width, String questions) throws IOException, InterruptedException {
    Path asking = page.resolveSibling("asking.html");
    Path answers = page.resolveSibling("answers.html");
    Files.writeString(asking, ASKING_PAGE.formatted(page.getFileName(), width, questions));
    List<String> command =
        Lists.newArrayList(
            program.toString(),
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--user-data-dir=" + Files.createTempDirectory(page.getParent(), "profile"),
            "--dump-dom",
            asking.toUri().toString());
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(answers.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor(3, TimeUnit.MINUTES)).as("the browser has ended").isTrue();
    } finally {
      browser.destroy();
    }
    return Jsoup.parse(answers);
  }
}
