package org.wander.learn.graph;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.SearchTree;
import org.wander.model.Simulator;
import org.wander.model.Test;
import org.wander.model.UpdateGraph;

/**
 * An update graph under construction: the thesis's V, as one test for each class, and its χ, as {@link #source}. The
 * first classes are the sensors'. Sensed values are carried along the known edges, which also checks those edges.
 */
public final class PartialGraph {
    private final int actionCount;
    private final int sensorCount;
    private final List<Test> tests = new ArrayList<>();
    private final IntArrayList sources = new IntArrayList();
    private final int[] predicted;

    private Simulator simulator;
    private boolean changed;
    private boolean refuted;

    PartialGraph(int actionCount, int sensorCount) {
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.predicted = new int[sensorCount];
        this.simulator = UpdateGraph.blank(actionCount, sensorCount).simulator();
        for (int sensor = 0; sensor < sensorCount; sensor++) {
            add(Test.of(sensor));
        }
    }

    public int size() {
        return tests.size();
    }

    public Test test(int testClass) {
        return tests.get(testClass);
    }

    /** Adds the class of a test, and gives its number. */
    public int add(Test test) {
        tests.add(test);
        for (int action = 0; action < actionCount; action++) {
            sources.add(UNKNOWN);
        }
        changed = true;
        return size() - 1;
    }

    /** χ([t], b): the class of bt, or unknown. */
    public int source(int testClass, int action) {
        return sources.getInt(testClass * actionCount + action);
    }

    public void setSource(int testClass, int action, int source) {
        sources.set(testClass * actionCount + action, source);
        changed = true;
    }

    /** Whether the known edges have predicted a reading wrongly. */
    public boolean isRefuted() {
        return refuted;
    }

    /** The shortest actions that pass a sensor's value to the class (theorem 8), if the known edges have any. */
    public Optional<SetUp> setUp(int testClass) {
        SearchTree tree = new SearchTree();
        IntArrayList found = IntArrayList.of(testClass);
        BitSet seen = new BitSet();
        tree.addRoot();
        for (int node = 0; node < found.size(); node++) {
            if (found.getInt(node) < sensorCount) {
                return Optional.of(new SetUp(found.getInt(node), IntArrayList.wrap(tree.pathFrom(node))));
            }
            for (int action = 0; action < actionCount; action++) {
                int source = source(found.getInt(node), action);
                if (source != UNKNOWN && !seen.get(source)) {
                    seen.set(source);
                    found.add(source);
                    tree.add(node, action);
                }
            }
        }
        return Optional.empty();
    }

    /** After these actions, a class holds what the sensor read before them. */
    public record SetUp(int sensor, IntList actions) {}

    /** The graph so far, with the values that have reached its classes from the sensors. */
    public UpdateGraph model() {
        UpdateGraph last = (UpdateGraph) simulator.model();
        if (!changed) {
            return last;
        }
        int[][] edges = new int[actionCount][];
        Arrays.setAll(edges, action -> classes().map(c -> source(c, action)).toArray());
        int[] values =
                classes().map(c -> c < last.size() ? last.value(c) : UNKNOWN).toArray();
        return new UpdateGraph(edges, IntStream.range(0, sensorCount).toArray(), values);
    }

    void follow(int action, int[] reading) {
        if (changed) {
            simulator = model().simulator();
            changed = false;
        }
        simulator.step(action, predicted);
        for (int sensor = 0; sensor < sensorCount; sensor++) {
            refuted |= predicted[sensor] != UNKNOWN && predicted[sensor] != reading[sensor];
        }
        simulator.fillIn(reading);
    }

    private IntStream classes() {
        return IntStream.range(0, size());
    }
}
