package org.wander.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.wander.run.Cadence;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Status;

/**
 * One scenario's results over several seeds. A run that missed its goal counts as infinitely long, so that medians
 * never drop it.
 *
 * @param peakBytes the most heap in use at any time, garbage included
 */
record Trials(List<RobotResult> results, long peakBytes) {
    /** A run is cut off after {@code maxSeconds}, so that one hard seed cannot hold up the benchmark. */
    static Trials of(String name, LongFunction<Simulation> ofSeed, double maxSeconds, long firstSeed, int seeds) {
        List<MemoryPoolMXBean> heap = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .toList();
        System.gc();
        heap.forEach(MemoryPoolMXBean::resetPeakUsage);
        List<RobotResult> results = LongStream.range(firstSeed, firstSeed + seeds)
                .mapToObj(seed -> run(ofSeed.apply(seed), Cadence.every(maxSeconds)))
                .toList();
        Trials trials = new Trials(
                results,
                heap.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum());
        System.err.println(
                "  " + name + ": " + Docs.exactRuns(trials) + " exact at " + Docs.moves(trials.untilExact()));
        return trials;
    }

    static RobotResult run(Simulation simulation, Cadence limit) {
        try (simulation) {
            simulation.start();
            while (simulation.isRunning() && !limit.isDue()) {
                simulation.tick();
            }
            return simulation.results().getFirst();
        }
    }

    long exactRuns() {
        return count(result -> Boolean.TRUE.equals(result.exact()));
    }

    long rightlyConverged() {
        return count(result -> result.status() == Status.CONVERGED && Boolean.TRUE.equals(result.exact()));
    }

    long wronglyConverged() {
        return count(result -> result.status() == Status.CONVERGED && !Boolean.TRUE.equals(result.exact()));
    }

    double untilExact() {
        return median(result -> result.exactAt() == null ? Double.POSITIVE_INFINITY : (double) result.exactAt());
    }

    double untilStopped() {
        return median(
                result -> result.status() == Status.CONVERGED ? (double) result.ticks() : Double.POSITIVE_INFINITY);
    }

    double seconds() {
        return median(RobotResult::seconds);
    }

    double median(ToDoubleFunction<RobotResult> figure) {
        return results.stream().mapToDouble(figure).sorted().toArray()[results.size() / 2];
    }

    long count(Predicate<RobotResult> test) {
        return results.stream().filter(test).count();
    }
}
