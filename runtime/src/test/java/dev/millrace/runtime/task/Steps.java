package dev.millrace.runtime.task;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.operator.Accumulator;
import dev.millrace.runtime.operator.BroadcastTable;
import dev.millrace.runtime.operator.Combiner;
import dev.millrace.runtime.operator.KeyFilter;
import dev.millrace.runtime.operator.RowBuffer;
import dev.millrace.runtime.operator.SlidingFrame;
import dev.millrace.runtime.operator.WindowPartition;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;

/** Mappers and reducers as the compiler would generate them. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
public final class Steps {
  private Steps() {}

  public static final class Pair extends Row {
    final LongValue id = longColumn("id");
    final StringValue owner = stringColumn("owner");

    static Pair of(Object id, Object owner) {
      return Row.of(Pair.class, id, owner);
    }

    Pair set(Sale sale, Shop shop) {
      id.set(sale.id);
      owner.set(shop.owner);
      return this;
    }
  }

  public static final class Running extends Row {
    final LongValue id = longColumn("id");
    final LongValue rank = longColumn("rank");
    final LongValue total = longColumn("total");
  }

  abstract static class Sending<R extends Row> extends RowMapper<R, ShuffleKey> {
    private final ShuffleKey key;

    Sending(Class<R> rowType, ShuffleKey key) {
      super(rowType);
      this.key = key;
    }

    @Override
    protected void map(NullWritable unused, R row, Context context)
        throws IOException, InterruptedException {
      context.write(key.of(row), row);
    }
  }

  public static final class SalesToJoin extends Sending<Sale> {
    public SalesToJoin() {
      super(Sale.class, new Shop.ThenSales());
    }
  }

  public static final class ShopsToJoin extends Sending<Shop> {
    public ShopsToJoin() {
      super(Shop.class, new Shop.ThenSales());
    }
  }

  public static final class SalesToSort extends Sending<Sale> {
    public SalesToSort() {
      super(Sale.class, new Sale.ByDay());
    }
  }

  public static final class SalesToWindow extends Sending<Sale> {
    public SalesToWindow() {
      super(Sale.class, new Sale.PerShopByDay());
    }
  }

  /** A full outer join. */
  public static final class Join extends RowReducer {
    private final RowBuffer<Shop> shops = new RowBuffer<>(task, Shop.class);
    private final Pair pair = new Pair();
    private final Sale noSale = new Sale();

    @Override
    protected void reduce(ShuffleKey key, Iterable<Row> rows, Context context)
        throws IOException, InterruptedException {
      Sides sides = sides(rows);
      shops.clear();
      sides.rowsOf(Shop.class).forEach(shops::add);
      for (Sale sale : sides.rowsOf(Sale.class)) {
        for (Shop shop : shops.where(candidate -> !sale.shop.isNull()).orNullRow()) {
          shops.markMatched();
          context.write(NullWritable.get(), pair.set(sale, shop));
        }
      }
      if (!sides.areCopies(Shop.class)) {
        for (Shop shop : shops.unmatched()) {
          context.write(NullWritable.get(), pair.set(noSale, shop));
        }
      }
    }
  }

  /** An inner join in the mapper, behind a key filter. */
  public static final class Lookup extends RowMapper<Sale, NullWritable> {
    private final KeyFilter known = new KeyFilter(task, Shop.class);
    private final BroadcastTable<Shop> shops = new BroadcastTable<>(task, Shop.class);
    private final Pair pair = new Pair();

    public Lookup() {
      super(Sale.class);
    }

    @Override
    protected void map(NullWritable unused, Sale sale, Context context)
        throws IOException, InterruptedException {
      if (known.mightContain(sale.shop)) {
        for (Shop shop : shops.matching(sale.shop)) {
          context.write(NullWritable.get(), pair.set(sale, shop));
        }
      }
    }
  }

  /** Totals the sales of one day by shop, and fails on a negative number of units. */
  public static final class DayTotals extends RowMapper<Sale, ShuffleKey> {
    private final LongValue day = task.parameter("the ${day}", new LongValue());
    private final Combiner<Sale> totals = new Combiner<>(task, new Sale.PerShop(), Sale.class);

    public DayTotals() {
      super(Sale.class);
    }

    @Override
    public boolean readsPartition(Sale sale) {
      return sale.day.eq(day);
    }

    @Override
    protected void map(NullWritable unused, Sale sale, Context context) {
      if (sale.units.lt(LongValue.of(0))) {
        throw new MillraceException("sale " + sale.id + " has negative units");
      }
      if (sale.day.eq(day)) {
        totals.add(sale);
      }
    }

    @Override
    protected void cleanup(Context context) {
      if (day.isNull()) {
        throw new IllegalStateException("no day");
      }
    }
  }

  /** One total for each group, or one for no input. */
  public static final class Total extends RowReducer {
    private final Accumulator<Sale> total = new Accumulator<>(task, Sale.class);

    @Override
    protected boolean reducesEmptyInput() {
      return true;
    }

    @Override
    protected void reduce(ShuffleKey key, Iterable<Row> rows, Context context)
        throws IOException, InterruptedException {
      total.clear();
      sides(rows).rowsOf(Sale.class).forEach(total::add);
      context.write(NullWritable.get(), total.result());
    }
  }

  public static final class Identity extends RowReducer {
    @Override
    protected void reduce(ShuffleKey key, Iterable<Row> rows, Context context)
        throws IOException, InterruptedException {
      for (Row row : rows) {
        context.write(NullWritable.get(), row);
      }
    }
  }

  /** Each sale's rank and running total within its shop. */
  public static final class Window extends RowReducer {
    private final WindowPartition<Sale> sales = new WindowPartition<>(task, Sale.class, "day");
    private final SlidingFrame<Sale> soFar = sales.range(null, "0", true);
    private final Running running = new Running();

    @Override
    protected void reduce(ShuffleKey key, Iterable<Row> rows, Context context)
        throws IOException, InterruptedException {
      sales.clear();
      sales.carry(sides(rows));
      sides(rows).rowsOf(Sale.class).forEach(sales::add);
      for (Sale sale : sales) {
        running.id.set(sale.id);
        running.rank.set(sales.rank());
        running.total.set(soFar.totals().units);
        context.write(NullWritable.get(), running);
      }
    }
  }
}
