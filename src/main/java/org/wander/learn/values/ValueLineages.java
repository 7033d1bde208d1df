package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.wander.learn.Trace;
import org.wander.model.ControlledGraph;
import org.wander.model.Tables;

/**
 * Which class held which value when. A <em>cell</em> is a class at a tick, and the cells that one value passed through are a
 * <em>lineage</em>. It begins at a constant, at an open edge, or where the controller's state was not known.
 */
final class ValueLineages {
    private final ValueGraph graph;
    private final Trace trace;

    /** By tick: the transition taken, or UNKNOWN; the state after it; and its first cell. */
    private final IntArrayList transitions = new IntArrayList();

    private final IntArrayList states = new IntArrayList();
    private final IntArrayList firstCells = new IntArrayList();

    /** By cell, its lineage. A constant is its own, under the number of its source. */
    private final IntArrayList lineages = new IntArrayList();

    /** By lineage, the value that was last read. */
    private final IntArrayList values = new IntArrayList();

    /** By reading, which is a tick and a sensor: what its lineage had read before. */
    private final IntArrayList predictions = new IntArrayList();

    private final List<IntArrayList> ticksOf;
    private int[] witnesses = new int[0];

    ValueLineages(ValueGraph graph, Trace trace) {
        this.graph = graph;
        this.trace = trace;
        ticksOf = Stream.generate(IntArrayList::new)
                .limit(graph.transitionCount())
                .toList();
    }

    int length() {
        return transitions.size();
    }

    int cellCount() {
        return lineages.size();
    }

    int transition(int tick) {
        return transitions.getInt(tick);
    }

    IntArrayList ticksOf(int transition) {
        return ticksOf.get(transition);
    }

    int stateAfter(int tick) {
        return states.getInt(tick);
    }

    int state() {
        return states.isEmpty() ? UNKNOWN : states.topInt();
    }

    /** Takes in the next tick, and says whether it was as predicted. */
    boolean add(int transition, int state) {
        if (transition != UNKNOWN) {
            ticksOf.get(transition).add(length());
        }
        transitions.add(transition);
        states.add(state);
        return follow(length() - 1);
    }

    /** Starts again, for a graph that has changed. */
    void retrace() {
        firstCells.clear();
        lineages.clear();
        values.clear();
        predictions.clear();
        for (int tick = 0; tick < length(); tick++) {
            follow(tick);
        }
    }

    private boolean follow(int tick) {
        int transition = transition(tick);
        int state = states.getInt(tick);
        int before = tick == 0 ? 0 : firstCells.topInt();
        firstCells.add(lineages.size());
        for (int c = 0; c < graph.classCount(state); c++) {
            int source = transition == UNKNOWN ? UNKNOWN : graph.sources(transition)[c];
            if (source == UNKNOWN) {
                lineages.add(values.size());
                values.add(UNKNOWN);
            } else {
                lineages.add(source >= 0 ? lineages.getInt(before + source) : source);
            }
        }
        boolean isAsPredicted = true;
        for (int sensor = 0; sensor < graph.sensorCount; sensor++) {
            boolean readsValue = transition != UNKNOWN && graph.readsValue(transition, sensor);
            int predicted = readsValue ? value(tick, sensor) : UNKNOWN;
            predictions.add(predicted);
            isAsPredicted &= predicted == UNKNOWN || predicted == trace.value(tick, sensor);
            if (readsValue && lineage(tick, sensor) >= 0) {
                values.set(lineage(tick, sensor), trace.value(tick, sensor));
            }
        }
        return isAsPredicted;
    }

    /** Finds for each cell the first reading that its value went on to give. */
    void findWitnesses() {
        witnesses = IntArrays.grow(witnesses, cellCount());
        Arrays.fill(witnesses, 0, cellCount(), Integer.MAX_VALUE);
        for (int tick = length() - 1; tick > 0; tick--) {
            int transition = transition(tick);
            if (transition != UNKNOWN) {
                int first = firstCells.getInt(tick);
                int before = firstCells.getInt(tick - 1);
                int[] sources = graph.sources(transition);
                for (int c = 0; c < sources.length; c++) {
                    if (c < graph.sensorCount && graph.readsValue(transition, c)) {
                        witnesses[first + c] = tick * graph.sensorCount + c;
                    }
                    if (sources[c] >= 0) {
                        witnesses[before + sources[c]] = Math.min(witnesses[before + sources[c]], witnesses[first + c]);
                    }
                }
            }
        }
    }

    /** That reading, or UNKNOWN. */
    int witness(int tick, int testClass) {
        int witness = witnesses[firstCells.getInt(tick) + testClass];
        return witness == Integer.MAX_VALUE ? UNKNOWN : witness;
    }

    int valueRead(int reading) {
        return trace.value(reading / graph.sensorCount, reading % graph.sensorCount);
    }

    int prediction(int reading) {
        return predictions.getInt(reading);
    }

    int lineage(int tick, int testClass) {
        return lineages.getInt(firstCells.getInt(tick) + testClass);
    }

    /** What the class held after the tick, or UNKNOWN. */
    int value(int tick, int testClass) {
        int lineage = lineage(tick, testClass);
        return lineage >= 0 ? values.getInt(lineage) : ControlledGraph.constant(lineage);
    }

    int[] currentValues() {
        return Tables.of(graph.classCount(state()), c -> value(length() - 1, c));
    }
}
