package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/** The command line of a generated driver. */
final class ToolCall {
  private static final String USAGE =
      "usage: [generic options] [--in name=path]... [--out [name=]path]... [--param name=value]..."
          + " [--overwrite] [--resume] [--rejects folder]";

  private final PipelineDriver driver;
  private final PrintStream messages;

  ToolCall(PipelineDriver driver, PrintStream messages) {
    this.driver = driver;
    this.messages = messages;
  }

  static int runWithGenericOptions(PipelineDriver driver, String[] args) {
    try {
      GenericOptionsParser generic = new GenericOptionsParser(new Configuration(), args);
      driver.setConf(generic.getConfiguration());
      return driver.run(generic.getRemainingArgs());
    } catch (IOException | IllegalArgumentException e) {
      System.err.println("error: " + e.getMessage());
      return 2;
    }
  }

  int run(String[] args) {
    try {
      PipelineRun run = new PipelineRun(driver).listener(new Messages());
      for (Iterator<String> words = List.of(args).iterator(); words.hasNext(); ) {
        apply(words.next(), words, run);
      }
      Configuration conf = driver.getConf();
      messages.println(run.run(conf == null ? new Configuration() : conf).summary());
      return 0;
    } catch (MillraceException | CancellationException e) {
      messages.println("error: " + e.getMessage());
      return e instanceof UsageException ? 2 : 1;
    }
  }

  private static void apply(String option, Iterator<String> words, PipelineRun run) {
    switch (option) {
      case "--in":
        Binding input = Binding.parse(option, valueOf(option, words));
        run.input(input.name(), PathText.parse(input.value()));
        break;
      case "--out":
        Binding output = Binding.parseOutput(valueOf(option, words), run.outputNames());
        run.output(output.name(), PathText.parse(output.value()));
        break;
      case "--param":
        Binding parameter = Binding.parse(option, valueOf(option, words));
        run.parameter(parameter.name(), parameter.value());
        break;
      case "--rejects":
        run.rejects(PathText.parse(valueOf(option, words)));
        break;
      case "--overwrite":
        run.overwrite(true);
        break;
      case "--resume":
        run.resume(true);
        break;
      default:
        throw new UsageException("unknown option '" + option + "'\n" + USAGE);
    }
  }

  private static String valueOf(String option, Iterator<String> words) {
    if (!words.hasNext()) {
      throw new UsageException(option + " needs a value\n" + USAGE);
    }
    return words.next();
  }

  private final class Messages implements RunListener {
    @Override
    public void jobStarted(String job, String trackingUrl) {
      messages.println(("started " + job + " " + trackingUrl).strip());
    }

    @Override
    public void notice(String message) {
      messages.println(message);
    }
  }
}
