package dev.millrace.cli.log;

import org.slf4j.ILoggerFactory;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/** Makes {@link HadoopLog} the backend of SLF4J. */
public final class HadoopLogProvider extends NOP_FallbackServiceProvider {
  @Override
  public ILoggerFactory getLoggerFactory() {
    return HadoopLog::new;
  }
}
