import dev.millrace.launcher.Millrace;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A user's program: prints the number of orders in each region, by way of the Java API. */
public class ApiClient {
  record Region(String region, long orders) {}

  public static void main(String[] args) {
    String pipeline = "join orders users on uid | aggregate orders = count() per region";
    Millrace.compile("regions", pipeline)
        .input("orders", new Path(args[0], "orders.csv"))
        .input("users", new Path(args[0], "users.csv"))
        .run(new Configuration())
        .rows(Region.class)
        .forEach(row -> System.out.println(row.region() + "," + row.orders()));
  }
}
