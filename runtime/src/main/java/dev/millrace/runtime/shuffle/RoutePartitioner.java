package dev.millrace.runtime.shuffle;

import org.apache.hadoop.mapreduce.Partitioner;

/** Sends each key where its route says. */
public final class RoutePartitioner extends Partitioner<EncodedKey, Object> {
  @Override
  public int getPartition(EncodedKey key, Object value, int reducers) {
    return Routes.reducerOf(key.route(), reducers);
  }
}
