package org.wander.sweep.report;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import org.jspecify.annotations.Nullable;
import org.wander.report.chart.Quartiles;
import org.wander.sim.Status;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Outcome;

/**
 * The finished runs of one cell, summed up.
 *
 * @param number the cell's place in the design
 * @param external whether the world cannot be inspected, so that converging must stand in for being exact
 * @param learned how many runs became exact
 * @param moves the moves until exact, which are infinite for a run that never was
 * @param firstMoves those of the first few runs
 * @param trouble the first run that failed, or else the first that fell short
 */
record Tally(
        int number,
        Cell cell,
        boolean external,
        int runs,
        int learned,
        int failed,
        int fellShort,
        Quartiles moves,
        DoubleList firstMoves,
        double medianTicks,
        double medianModelSize,
        double medianSeconds,
        @Nullable Trouble trouble) {

    private static final int RUNS_SHOWN_SINGLY = 100;

    record Trouble(int run, Status status, long ticks, String note) {}

    int missed() {
        return runs - learned;
    }

    /** Takes a cell's outcomes one by one. */
    static final class Builder {
        private final DoubleArrayList moves = new DoubleArrayList();
        private final DoubleArrayList ticks = new DoubleArrayList();
        private final DoubleArrayList modelSizes = new DoubleArrayList();
        private final DoubleArrayList seconds = new DoubleArrayList();
        private boolean external;
        private int failed;
        private int fellShort;
        private @Nullable Trouble trouble;

        void add(Outcome outcome) {
            moves.add(movesToLearn(outcome));
            ticks.add((double) outcome.ticks());
            modelSizes.add(
                    outcome.model() == null ? Double.NaN : outcome.model().size());
            seconds.add(outcome.seconds());
            external |= outcome.isExternal();
            if (outcome.metGoal()) {
                return;
            }
            boolean hasFailed = outcome.status() == Status.FAILED;
            if (trouble == null || (hasFailed && failed == 0)) {
                trouble = new Trouble(outcome.run(), outcome.status(), outcome.ticks(), outcome.note());
            }
            failed += hasFailed ? 1 : 0;
            fellShort += hasFailed ? 0 : 1;
        }

        private static double movesToLearn(Outcome outcome) {
            if (outcome.isExternal() && outcome.status() == Status.CONVERGED) {
                return (double) outcome.ticks();
            }
            // A trap's model is soon exact, which is no sign of learning.
            Long exactAt = outcome.model() == null || outcome.status() == Status.TRAPPED
                    ? null
                    : outcome.model().exactAt();
            return exactAt == null ? Double.POSITIVE_INFINITY : exactAt.doubleValue();
        }

        Tally build(int number, Cell cell) {
            return new Tally(
                    number,
                    cell,
                    external,
                    moves.size(),
                    (int) moves.doubleStream().filter(Double::isFinite).count(),
                    failed,
                    fellShort,
                    Quartiles.of(moves.toDoubleArray()),
                    new DoubleArrayList(moves.elements(), 0, Math.min(moves.size(), RUNS_SHOWN_SINGLY)),
                    median(ticks),
                    median(modelSizes),
                    median(seconds),
                    trouble);
        }

        private static double median(DoubleList sample) {
            return Quartiles.of(sample.toDoubleArray()).median();
        }
    }
}
