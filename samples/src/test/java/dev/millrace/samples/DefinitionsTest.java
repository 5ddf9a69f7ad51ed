package dev.millrace.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import dev.millrace.samples.fluent.Shop;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DefinitionsTest {
  static Stream<String> pipeFiles() {
    return Stream.of(new File("src/main/pipe").list((folder, name) -> name.endsWith(".pipe")));
  }

  @ParameterizedTest
  @MethodSource("pipeFiles")
  void eachFileHasADefinitionWithTheSamePlan(String file) throws Exception {
    String name = CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, file.replace(".pipe", ""));
    PipelineDefinition definition =
        Class.forName(Shop.class.getPackageName() + "." + name)
            .asSubclass(PipelineDefinition.class)
            .getConstructor()
            .newInstance();

    Program fromJava = definition.define().check(SchemaSource.NONE, getClass().getClassLoader());

    String text = Files.readString(Path.of("src/main/pipe", file));
    assertThat(fromJava)
        .isEqualTo(PipeCompiler.compile(SourceText.of(fromJava.file(), text), SchemaSource.NONE));
  }
}
