package dev.millrace.runtime.job;

/** A folder that a pipeline writes. It appears only when the whole run has succeeded. */
public final class Output extends StoredDataset<Output> {
  Output(String name) {
    super(name);
  }

  @Override
  Output self() {
    return this;
  }
}
