package dev.millrace.maven;

import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Fails with a diff if the review folder differs from what this build generated. */
@Mojo(name = "verify", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class VerifyMojo extends MillraceMojo {
  @Override
  void run() throws IOException {
    Review review = review();
    review.verify();
    report(0, review.committed().root());
  }
}
