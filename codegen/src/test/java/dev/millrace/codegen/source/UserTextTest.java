package dev.millrace.codegen.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class UserTextTest {
  @Provide
  Arbitrary<List<String>> awkwardTexts() {
    return Arbitraries.of(
            "\\",
            "u",
            "u000a",
            "*",
            "/",
            "\"",
            "$L",
            "$",
            "\n",
            "\r",
            "\0",
            "{",
            "}",
            "@deprecated ",
            "class",
            "_",
            "1",
            "é",
            "金",
            "😀",
            "\u0301",
            "\u202E",
            "\uD800",
            "İ",
            " ")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts))
        .list()
        .ofSize(300);
  }

  @Property(tries = 5, shrinking = ShrinkingMode.OFF)
  void anyTextIsANameACommentAndItsOwnLiteral(@ForAll("awkwardTexts") List<String> samples) {
    List<String> texts = new ArrayList<>(samples);
    texts.add("赵😀\\".repeat(20_000));
    ClassMembers members = new ClassMembers();
    MethodSpec.Builder get =
        MethodSpec.methodBuilder("get").addModifiers(Modifier.PUBLIC).returns(Object.class);
    List<CodeBlock> fields = new ArrayList<>();
    for (String text : texts) {
      String name = members.names().allocate(JavaNames.variable(text));
      members.add(
          FieldSpec.builder(String.class, name)
              .addJavadoc("$L $L\n", JavaText.javadoc(text), JavaText.code(text))
              .initializer(JavaText.string(text))
              .build());
      get.addCode("// $L\n/* $L */\n", JavaText.comment(text), JavaText.comment(text));
      fields.add(CodeBlock.of("$N", name));
      assertThat(JavaNames.type(text)).matches("[A-Z_]\\w*");
      assertThat(SourceVersion.isName(JavaNames.constant(text))).isTrue();
    }
    get.addStatement("return $T.of($L)", List.class, CodeBlock.join(fields, ", "));
    TypeSpec.Builder type =
        TypeSpec.classBuilder("Texts")
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(ParameterizedTypeName.get(Supplier.class, Object.class))
            .addMethod(get.build());
    members.addTo(type);

    assertThat(((Supplier<?>) new CompiledClass(type.build()).newInstance()).get())
        .isEqualTo(texts);
  }

  @Test
  void namesFollowJavaConventions() {
    assertThat(JavaNames.variable("ORDER_ID", "of")).isEqualTo("orderIdOf");
    assertThat(JavaNames.variable("class")).isEqualTo("class_");
    assertThat(JavaNames.variable("金额")).isEqualTo("金额");
    assertThat(JavaNames.type("größe 2", "row")).isEqualTo("GroUdfe2Row");
    assertThat(JavaNames.constant("httpURLCount")).isEqualTo("HTTP_URL_COUNT");
  }

  @Test
  void scopesSideBySideShareNamesThatTheirParentAvoids() {
    NameScope outer = new NameScope();
    assertThat(outer.allocate("key")).isEqualTo("key");
    assertThat(outer.nested().allocate("key", "outerKey")).isEqualTo("outerKey");
    assertThat(outer.nested().allocate("row")).isEqualTo("row");
    assertThat(outer.nested().allocate("row")).isEqualTo("row");
    assertThat(outer.allocate("row")).isEqualTo("row2");
  }
}
