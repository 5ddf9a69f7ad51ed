package dev.millrace.runtime.job;

/** Typed rows that one job writes for later ones, in the run's scratch folder. */
public final class Intermediate extends Dataset {
  Intermediate(String name) {
    super(name);
  }
}
