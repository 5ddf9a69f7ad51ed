package dev.millrace.launcher.data;

/** How much of a table to read: so many scattered slices, of so many bytes each. */
record SampleSize(int slices, long bytesEach) {
  static final SampleSize FOR_PLANNING = new SampleSize(16, 12 << 10);
  static final SampleSize FOR_REPORTS = new SampleSize(128, 64 << 10);
}
