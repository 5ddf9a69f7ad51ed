package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.SourceText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class MessagesTest {
  private static String errors(String pipeline) {
    return assertThrows(CompileException.class, () -> Pipes.withPrelude(pipeline), pipeline)
        .getMessage();
  }

  @TestFactory
  List<DynamicTest> syntaxErrors() throws IOException {
    return Transcript.of("syntax-errors.txt", MessagesTest::errors);
  }

  @TestFactory
  List<DynamicTest> checkErrors() throws IOException {
    return Transcript.of("check-errors.txt", MessagesTest::errors);
  }

  @Test
  void placesCountCodePointsAfterAByteOrderMarkAndCarriageReturns() {
    assertThat(errors("\uFEFFfrom orders\r\n| filter \"😀\" == nope\r\n"))
        .startsWith(
            """
            t.pipe:2:17: error: there is no column named 'nope' here
              2 | | filter "😀" == nope
                |                  ^^^^ did you mean 'note'?""");
  }

  @Test
  void aLongLineIsCutAroundTheError() {
    String filler = "paid and ".repeat(500);
    List<String> lines =
        errors("from orders | filter " + filler + "piad and " + filler + "paid").lines().toList();

    assertThat(lines.get(1)).hasSizeLessThan(200).startsWith("  1 | ...").endsWith("...");
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf("piad"));
  }

  @Test
  void controlCharactersDoNotReachTheTerminal() {
    assertThat(errors("from orders | select `\033[2J`")).doesNotContain("\033").contains("'?[2J'");
  }

  @Test
  void aFileInAnotherEncodingIsRefusedAtItsFirstBadByte(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("t.pipe"), "from t\n# café", StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> SourceText.read(file))
        .hasMessageContaining("t.pipe:2:6: error: this file is not UTF-8");
  }

  @Test
  void utf16IsReadByItsByteOrderMark(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("t.pipe"), "\uFEFFfrom 表", StandardCharsets.UTF_16LE);

    assertThat(SourceText.read(file).text()).isEqualTo("from 表");
  }
}
