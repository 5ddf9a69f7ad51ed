package dev.millrace.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class KeyEncodingTest {
  record Pair(ColumnType type, Object left, Object right) {}

  @Provide
  Arbitrary<Pair> pairs() {
    return ValueSamples.types()
        .flatMap(
            type ->
                ValueSamples.objects(type)
                    .injectNull(0.05)
                    .tuple2()
                    .map(two -> new Pair(type, two.get1(), two.get2())));
  }

  @Property(tries = 5000)
  void bytesSortAsValuesDoWhateverFollowsThem(
      @ForAll("pairs") Pair pair, @ForAll boolean descending, @ForAll boolean nullsFirst) {
    int expected;
    if (pair.left == null || pair.right == null) {
      expected = Boolean.compare(pair.left == null, pair.right == null) * (nullsFirst ? -1 : 1);
    } else {
      expected = order(pair.left, pair.right) * (descending ? -1 : 1);
    }
    byte[] left = key(ValueSamples.valueOf(pair.type, pair.left), descending, nullsFirst);
    byte[] right = key(ValueSamples.valueOf(pair.type, pair.right), descending, nullsFirst);

    int shared = Math.min(left.length, right.length);
    assertThat(Integer.signum(Arrays.compareUnsigned(left, 0, shared, right, 0, shared)))
        .isEqualTo(expected);
    assertThat(Arrays.equals(left, right)).isEqualTo(expected == 0);
  }

  @Property(tries = 3000)
  void comparisonsAndFingerprintsAgreeWithJava(@ForAll("pairs") Pair pair) {
    Value left = ValueSamples.valueOf(pair.type, pair.left);
    Value right = ValueSamples.valueOf(pair.type, pair.right);
    boolean known = pair.left != null && pair.right != null;
    int order = known ? order(pair.left, pair.right) : 0;

    assertThat(List.of(left.lt(right), left.eq(right), left.gt(right)))
        .containsExactly(known && order < 0, known && order == 0, known && order > 0);
    if (left.eq(right)) {
      assertThat(left.fingerprint()).isEqualTo(right.fingerprint());
    }
  }

  @Property(tries = 3000)
  void keysReadBackIntoAReusedHolder(
      @ForAll("pairs") Pair pair, @ForAll boolean descending, @ForAll boolean nullsFirst) {
    List<Value> values =
        List.of(
            ValueSamples.valueOf(pair.type, pair.left),
            ValueSamples.valueOf(pair.type, pair.right));
    ByteSink out = new ByteSink(0);
    values.forEach(value -> value.writeKey(out, descending, nullsFirst));

    ByteSource in = new ByteSource().reset(out.bytes(), 0);
    Value read = pair.type.newValue();
    for (Value value : values) {
      read.readKey(in, descending);
      assertThat(read.sameAs(value)).as("%s read as %s", value, read).isTrue();
    }
    assertThat(in.position()).isEqualTo(out.length());
  }

  @Property(tries = 3000)
  void payloadsReadBackExactly(@ForAll("pairs") Pair pair) {
    ByteSink out = new ByteSink(0);
    ValueSamples.valueOf(pair.type, pair.left).write(out);
    ValueSamples.valueOf(pair.type, pair.right).write(out);

    ByteSource in = new ByteSource().reset(out.bytes(), 0);
    Value read = pair.type.newValue();
    for (Object object : Arrays.asList(pair.left, pair.right)) {
      read.read(in);
      assertThat(read.toObject()).isEqualTo(object);
    }
  }

  private static byte[] key(Value value, boolean descending, boolean nullsFirst) {
    ByteSink out = new ByteSink(0);
    value.writeKey(out, descending, nullsFirst);
    return Arrays.copyOf(out.bytes(), out.length());
  }

  @SuppressWarnings("unchecked")
  private static int order(Object left, Object right) {
    if (left instanceof String text) {
      return Integer.signum(
          Arrays.compare(text.codePoints().toArray(), ((String) right).codePoints().toArray()));
    } else if (left instanceof Double number) {
      return Double.compare(number + 0.0, (Double) right + 0.0);
    }
    return Integer.signum(((Comparable<Object>) left).compareTo(right));
  }
}
