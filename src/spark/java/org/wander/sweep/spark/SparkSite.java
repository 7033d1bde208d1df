package org.wander.sweep.spark;

import java.io.IOException;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.wander.scenario.PackedScenario;
import org.wander.sweep.Backlog;
import org.wander.sweep.Site;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;

/**
 * A Spark cluster. Each batch of runs is a job of its own, so that its outcomes are stored as soon as it ends and no
 * batch waits for another. Spark repeats the batches of an executor that is lost.
 */
final class SparkSite implements Site {
    /** One job that runs and one that waits hide the time that scheduling takes. */
    private static final int JOBS_PER_CORE = 2;

    private static final int LARGEST_BATCH = 2000;

    private final JavaSparkContext spark;
    private final Broadcast<Errand> errand;

    SparkSite(Design design) {
        spark = new JavaSparkContext(new SparkConf()
                // A cluster's default may be Kryo, which cannot rebuild records or immutable lists.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
                .setIfMissing("spark.log.level", "WARN")
                .setIfMissing("spark.ui.showConsoleProgress", "false"));
        errand = spark.broadcast(new Errand(PackedScenario.of(design.scenario())));
    }

    /** It grows as executors join. */
    @Override
    public int capacity() {
        return JOBS_PER_CORE * spark.defaultParallelism();
    }

    /** Batches grow for as long as they are finished in time. */
    @Override
    public void work(Backlog backlog) throws IOException {
        int wanted = 1;
        for (List<Integer> batch = backlog.take(wanted); !batch.isEmpty(); batch = backlog.take(wanted)) {
            List<byte[]> outcomes = submit(batch);
            for (byte[] outcome : outcomes) {
                backlog.report(Outcome.decode(outcome));
            }
            backlog.giveBack(batch.subList(outcomes.size(), batch.size()));
            wanted =
                    outcomes.size() < batch.size() ? Math.max(1, outcomes.size()) : Math.min(2 * wanted, LARGEST_BATCH);
        }
    }

    private List<byte[]> submit(List<Integer> batch) throws IOException {
        // The task must not capture this object, which cannot be sent.
        Broadcast<Errand> shared = errand;
        try {
            return spark.parallelize(batch, 1)
                    .mapPartitions(runs -> shared.value().doSome(runs).iterator())
                    .collect();
        } catch (Exception e) {
            // Scala throws its checked SparkException without declaring it.
            throw new IOException(
                    "Spark gave up: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }

    @Override
    public void close() {
        spark.close();
    }
}
