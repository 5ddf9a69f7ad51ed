package dev.millrace.planner.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.Shop;
import dev.millrace.planner.graph.JobGraph;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplainTest {
  private static final String AWKWARD =
      "from orders | aggregate n = count() per `<b>\"k\"]` = pid + 1";

  private static JobGraph plan(String pipeline) {
    return Planner.plan(Shop.program(pipeline), Shop.STATISTICS, PlannerSettings.DEFAULT);
  }

  @Test
  void textShowsStepsKeysEstimatesAndReasons() {
    assertThat(
            Explain.text(
                plan(
                    "join orders users on uid\n| filter pid == 7\n| topN 3 per uid by amount\n| select oid, name")))
        .startsWith(
            """
            test.pipe: 1 job

            job "top orders"
              broadcast orders (oid, uid, pid, amount)
                filter on pid  [line 7]
              map users (uid, name)
                inner join with broadcast orders  [line 6]
                keep this task's first rows  [line 8]
              shuffle by hash
                orders per uid by amount desc (up to about 1,000,000 rows, 29.6 MB)
              reduce
                each row of orders
                  number the rows  [line 8]
                  keep the first rows  [line 8]
              write result (about 1,000,000 rows)
              why, line 6: Broadcasts orders, because it is small.
                about 5,000,000 rows meet 1,000,000
                broadcast: 0.54 CPU seconds, with a table of 38.1 MB (the limit is 64.0 MB)
                shuffle: 1.20 CPU seconds
              why, line 8: Each mapper sends only its own first rows of each group.
              if a broadcast table does not fit, instead:

                job "top orders by shuffle"
            """);
  }

  @Test
  void jsonKeepsNamesAsText() throws IOException {
    List<String> keys = new ArrayList<>();
    try (JsonParser parser = new JsonFactory().createParser(Explain.json(plan(AWKWARD)))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.VALUE_STRING && "key".equals(parser.currentName())) {
          keys.add(parser.getText());
        }
      }
    }
    assertThat(keys).containsExactly("orders per <b>\"k\"]");
  }

  @Test
  void mermaidLinksJobsThroughDatasetsAndKeepsNamesAsText() {
    assertThat(Explain.mermaid(plan(AWKWARD + " | sort by n")))
        .startsWith("flowchart TD\n")
        .contains(
            "data0[(\"orders\")]",
            "job0 --> data1",
            "data1 -->|\"map\"| job1",
            "#60;b#62;#34;k#34;#93;")
        .doesNotContain("<b>");
  }
}
