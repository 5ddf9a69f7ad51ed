package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
  @Test
  void bashCompletesCommandsOptionsAndTheirValues(@TempDir Path folder) throws Exception {
    String screen =
        new Bash(folder)
            .run(
                """
                source <(millrace completion)
                set +e
                completer=$(complete -p millrace | sed 's/.*-F \\([^ ]*\\).*/\\1/')
                offer() {
                  COMP_WORDS=(millrace "$@") COMP_CWORD=$# COMP_LINE="millrace $*"
                  "$completer" 2>/dev/null
                  echo "${COMPREPLY[*]}"
                }
                compopt() { [ "$1" = -o ] || echo "file names are off"; }
                offer pre
                offer run --rep
                offer explain --format m
                """);
    assertThat(screen.lines()).containsExactly("preview", "--report", "mermaid");
  }
}
