package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.model.Costs;

/** The stretch of the trace that a theory explains. Its ticks are numbered from 0 as <em>rows</em>. */
public final class Experience {
    /** Stands for the action of a row whose state owes nothing to the row before. */
    public static final int BREAK = -1;
    /** Stands for an action that the world skipped. */
    public static final int SLIP = -2;

    private final Trace trace;
    private final int firstTick;
    private final IntArrayList actions = new IntArrayList();
    private final IntArrayList[] rowsByAction;
    private int[] valueCounts = new int[0];
    private BitSet slips = new BitSet();
    private int distinctValues;
    private double sumOfSquaredCounts;
    /** One reading as a share of all, counting one more of each value and one of a value yet to be seen. */
    private double shareOfOne = 1;

    public Experience(Trace trace, int firstTick) {
        this.trace = trace;
        this.firstTick = firstTick;
        rowsByAction = new IntArrayList[trace.actionCount()];
        Arrays.setAll(rowsByAction, action -> new IntArrayList());
    }

    /** How many ticks of the trace come before the first row. */
    int firstTick() {
        return firstTick;
    }

    public Costs costs() {
        return trace.costs();
    }

    public int rows() {
        return actions.size();
    }

    /** The same stretch and slips, up to the end of the trace. */
    Experience copy() {
        Experience copy = from(0);
        copy.setSlips(slips);
        return copy;
    }

    /** The stretch from this row to the end of the trace, with no slips. */
    Experience from(int row) {
        Experience rest = new Experience(trace, firstTick + row);
        while (rest.ticksBehind() > 0) {
            rest.advance();
        }
        return rest;
    }

    public int ticksBehind() {
        return trace.length() - firstTick - rows();
    }

    /** Takes in the next tick of the trace. */
    void advance() {
        int row = rows();
        int action = intendedAction(row);
        actions.add(action);
        if (action != BREAK) {
            rowsByAction[action].add(row);
        }
        for (int sensor = 0; sensor < trace.sensorCount(); sensor++) {
            count(value(row, sensor));
        }
        shareOfOne = 1 / ((double) rows() * trace.sensorCount() + distinctValues + 1);
    }

    /** The action that led to the row, or {@link #BREAK} or {@link #SLIP}. */
    public int action(int row) {
        return actions.getInt(row);
    }

    /** The action that the robot chose, whether or not it slipped; or {@link #BREAK}. */
    int intendedAction(int row) {
        return row == 0 || trace.breaksBefore(firstTick + row) ? BREAK : trace.action(firstTick + row);
    }

    boolean repeatsReading(int row) {
        return intendedAction(row) != BREAK && trace.readingId(firstTick + row) == trace.readingId(firstTick + row - 1);
    }

    /** Takes the actions of these rows, and no others, to have been skipped. Says whether that is news. */
    boolean setSlips(BitSet rows) {
        if (rows.equals(slips)) {
            return false;
        }
        slips = rows;
        Arrays.stream(rowsByAction).forEach(IntList::clear);
        for (int row = 0; row < rows(); row++) {
            actions.set(row, slips.get(row) ? SLIP : intendedAction(row));
            if (action(row) >= 0) {
                rowsByAction[action(row)].add(row);
            }
        }
        return true;
    }

    /** A little low, since a slip that changed nothing, or nothing that was read later, cannot be seen. */
    public double slipRate() {
        return (double) slipCount() / Math.max(1, rows());
    }

    int slipCount() {
        return slips.cardinality();
    }

    int value(int row, int sensor) {
        return trace.value(firstTick + row, sensor);
    }

    public IntList rowsOf(int action) {
        return rowsByAction[action];
    }

    int distinctValues() {
        return distinctValues;
    }

    /** The share of readings that had this value, which must have been read. Always below one. */
    double frequency(int value) {
        return (valueCounts[value] + 1) * shareOfOne;
    }

    double[] natsByValue() {
        return IntStream.range(0, valueCounts.length)
                .mapToDouble(value -> -StrictMath.log(frequency(value)))
                .toArray();
    }

    /** The chance that two unrelated readings differ. */
    public double variety() {
        return 1 - sumOfSquaredCounts * shareOfOne * shareOfOne;
    }

    private void count(int value) {
        if (value >= valueCounts.length) {
            valueCounts = Arrays.copyOf(valueCounts, 2 * value + 1);
        }
        if (valueCounts[value] == 0) {
            distinctValues++;
        }
        sumOfSquaredCounts += 2.0 * valueCounts[value]++ + 1;
    }
}
