package dev.millrace.planner.cut;

/** How much a cut may assume of the data. Each form is the alternative to the one before. */
enum Form {
  /** Small sides are broadcast, and steps on one key share a reducer. */
  BEST(""),
  /** Nothing is broadcast unless the pipeline demands it. */
  SHUFFLED(" by shuffle"),
  /** Each step has its own shuffle too, so that it can spread a hot key. */
  UNFUSED(" for hot keys");

  /** What tells a job of this form from the one that it replaces. */
  final String suffix;

  Form(String suffix) {
    this.suffix = suffix;
  }
}
