package dev.millrace.maven;

import java.io.IOException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Generates the code afresh, and copies it with its plans into the review folder. */
@Mojo(name = "update-review", threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class UpdateReviewMojo extends MillraceMojo {
  @Override
  void run() throws IOException {
    Review review = review();
    report(review.update(), review.committed().root());
  }
}
