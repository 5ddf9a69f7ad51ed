package dev.millrace.launcher.build;

import dev.millrace.launcher.data.Observation;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableUtils;

/**
 * The outcome of compiling a pipeline, and the files that it depended on.
 *
 * @param sources a digest of the generated sources
 * @param functionClasses the classes of the Java functions that it calls
 */
record CachedPlan(
    String driverClass,
    String sources,
    List<String> functionClasses,
    List<String> warnings,
    List<Observation> observations) {
  /** Returns nothing if the file is gone or damaged. */
  static Optional<CachedPlan> read(Path file) {
    try {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
      String driverClass = in.readUTF();
      String sources = in.readUTF();
      List<String> functionClasses = List.of(WritableUtils.readStringArray(in));
      List<String> warnings = List.of(WritableUtils.readStringArray(in));
      List<Observation> observations = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        observations.add(new Observation(URI.create(in.readUTF()), in.readUTF()));
      }
      return Optional.of(
          new CachedPlan(driverClass, sources, functionClasses, warnings, observations));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  byte[] toBytes() throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    out.writeUTF(driverClass);
    out.writeUTF(sources);
    WritableUtils.writeStringArray(out, functionClasses.toArray(new String[0]));
    WritableUtils.writeStringArray(out, warnings.toArray(new String[0]));
    out.writeInt(observations.size());
    for (Observation observation : observations) {
      out.writeUTF(observation.path().toString());
      out.writeUTF(observation.listing());
    }
    return Arrays.copyOf(out.getData(), out.getLength());
  }
}
