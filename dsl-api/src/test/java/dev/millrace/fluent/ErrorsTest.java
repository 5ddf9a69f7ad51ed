package dev.millrace.fluent;

import static dev.millrace.api.Pipelines.from;
import static dev.millrace.api.Pipelines.literal;
import static dev.millrace.api.Pipelines.number;
import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.table;
import static dev.millrace.fluent.Shop.NAME;
import static dev.millrace.fluent.Shop.ORDERS;
import static dev.millrace.fluent.Shop.QTY;
import static dev.millrace.fluent.Shop.UID;
import static dev.millrace.fluent.Shop.USERS;
import static dev.millrace.fluent.Shop.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.api.Expr;
import dev.millrace.api.Rows;
import dev.millrace.dsl.source.CompileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("BadImport") // from(...) reads as it does in the language.
class ErrorsTest {
  private static int thisLine() {
    return StackWalker.getInstance()
        .walk(frames -> frames.skip(1).findFirst())
        .orElseThrow()
        .getLineNumber();
  }

  @Test
  void errorsPointAtTheLineThatUsesAColumn() {
    int line = thisLine();
    Rows filtered = from(ORDERS).filter(NAME.eq("x"));
    Rows sorted = filtered.sortBy(UID.plus(1));

    assertThatThrownBy(() -> check(sorted.write("result")))
        .isInstanceOf(CompileException.class)
        .hasMessage(
            """
            ErrorsTest.java:%d: error: there is no column named 'name' here
              the columns are oid, uid, qty, amount, dt, paid
            ErrorsTest.java:%d: error: '+' needs a number, not a string
              join strings with concat(a, b), or convert it with cast(... as long)""",
            line + 1, line + 2);
  }

  @Test
  void whatTextCannotSayIsRefusedAtTheCall() {
    assertThatThrownBy(() -> from(ORDERS).select()).hasMessageContaining("at least one argument");
    assertThatThrownBy(() -> stringColumn("a\nb")).hasMessageContaining("line break");
    assertThatThrownBy(() -> UID.eq((String) null)).hasMessageContaining("use isNull()");
    assertThatThrownBy(() -> literal(LocalDate.MAX)).hasMessageContaining("cannot be a literal");
    assertThatThrownBy(() -> UID.of(from(USERS))).hasMessageContaining("these rows have no name");
  }

  @Test
  void equalDeclarationsMergeAndDifferentOnesClash() {
    Rows users = from(USERS);

    assertThat(check(users.union(table("users", UID, NAME)).write("result")).tables()).hasSize(1);
    assertThatThrownBy(() -> check(users.union(table("users", UID)).write("result")))
        .hasMessageContaining("there is already a table named 'users'");
    assertThatThrownBy(() -> check(from(users.let("users")).write("result")))
        .hasMessageContaining("there is already a table named 'users'");
  }

  @Test
  void anExpressionCannotDoubleForever() {
    assertThatThrownBy(
            () -> {
              Expr<Number> doubled = number(QTY);
              for (int i = 0; i < 64; i++) {
                doubled = doubled.plus(doubled);
              }
            })
        .hasMessageContaining("this pipeline is too large");
  }

  @Test
  void mistypedComparisonsFailInJavac(@TempDir Path folder) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Typed.java"),
            """
            import dev.millrace.api.*;
            class Typed { void f(Rows rows, Column<String> s, Column<Long> n, Param<Long> p) {
              s.eq("a"); n.gt(p); Pipelines.number(n).lt(1.5); rows.filter(n.plus(1).eq(n));
              s.eq(3);
              s.lt(n);
              s.ne(p);
              n.between("a", "b");
              n.in(java.util.List.of("a"));
              rows.filter(n);
              Aggregates.sum(s);
              s.as(n);
            }}
            """);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();

    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      assertThat(
              javac
                  .getTask(
                      null,
                      files,
                      errors,
                      List.of("-proc:none", "-Xdiags:verbose"),
                      null,
                      files.getJavaFileObjects(source))
                  .call())
          .isFalse();
    }

    assertThat(errors.getDiagnostics())
        .extracting(error -> (int) error.getLineNumber())
        .containsExactly(4, 5, 6, 7, 8, 9, 10, 11);
  }
}
