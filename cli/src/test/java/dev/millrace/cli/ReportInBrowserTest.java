package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Looks at the report of a skewed join whose key, names and literal are all markup. */
class ReportInBrowserTest {
  private static final String KEY = "<img src=x onerror=alert(1)>";
  private static final String LITERAL = "</pre></style><script>alert(2)</script>&amp;";
  private static final String TABLE = "</svg><u>'orders\"";
  private static final int REDUCERS = 4;

  private static Path page;

  @BeforeAll
  static void writeReport(@TempDir Path root) throws IOException {
    Shell shell = new Shell(root);
    String others =
        IntStream.range(0, 3000).mapToObj(n -> "u" + n + "\n").collect(Collectors.joining());
    shell.write("orders.csv", "uid\n" + (KEY + "\n").repeat(5000) + others);
    shell.write("users.csv", "uid\n" + KEY + "\n" + others);
    shell.write(
        "skew.pipe",
        """
        table `%s`(uid: string) at "orders.csv"
        table users(uid: string) at "users.csv"
        join `%1$s` users on uid using salted | derive note = "%s"
        """
            .formatted(TABLE, LITERAL));
    Shell.Outcome outcome =
        shell.run(
            "skew.pipe",
            "--report=r.html",
            "-Dmapreduce.job.reduces=" + REDUCERS,
            "-Dmillrace.skew.minRows=100");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    page = shell.folder.resolve("r.html");
  }

  @Test
  void markupStaysTextAndNothingIsLoaded() throws Exception {
    Document answers =
        Chromium.find()
            .ask(
                page,
                1200,
                """
            foreign: all("script, img, u, link, [src], a:not([href^='#'])").length,
            keys: all(".hot-keys code").map(key => key.innerText),
            nodes: all("svg .node b").map(name => name.innerText),
            pipeline: all(".pipeline")[0].innerText,
            java: all(".java")[0].innerText,
            """);
    assertThat(answers.select(".foreign").text()).isEqualTo("0");
    assertThat(answers.select(".keys").text()).contains(KEY);
    assertThat(answers.select(".nodes").eachText()).contains(TABLE, "users", "result");
    assertThat(answers.select(".pipeline").text()).contains(LITERAL);
    assertThat(answers.select(".java").text()).contains(LITERAL);
  }

  @ParameterizedTest
  @ValueSource(ints = {420, 1200})
  void fitsTheWindowAndDrawsToScale(int width) throws Exception {
    Document answers =
        Chromium.find()
            .ask(
                page,
                width,
                """
            overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
            rowsPerPixel: all(".load").map(bar => bar.innerText.replaceAll(",", "") / box(bar).height),
            barWidths: all(".bar.done").map(bar => box(bar).width),
            """);
    assertThat(answers.select(".overflow").text()).isEqualTo("0");
    List<Double> scales = numbers(answers, ".rowsPerPixel");
    assertThat(scales)
        .hasSize(REDUCERS)
        .allSatisfy(scale -> assertThat(scale / scales.get(0)).isCloseTo(1, within(0.02)));
    assertThat(numbers(answers, ".barWidths")).singleElement().matches(pixels -> pixels >= 2);
  }

  private static List<Double> numbers(Document answers, String name) {
    return answers.select(name).eachText().stream().map(Double::valueOf).toList();
  }
}
