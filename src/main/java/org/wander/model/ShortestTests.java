package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.List;

/**
 * The shortest test in each class of an update graph: the actions to take, and the sensor to read then, to see the
 * value that the class holds now. Tests share their endings, so the whole takes linear time and space.
 */
public final class ShortestTests {
    private final int[] sensors;
    private final int[] lengths;
    private final int[] firstActions;
    private final int[] rests;

    public ShortestTests(UpdateGraph graph) {
        sensors = new int[graph.size()];
        lengths = new int[graph.size()];
        firstActions = new int[graph.size()];
        rests = new int[graph.size()];
        Arrays.fill(sensors, UNKNOWN);
        int[] queue = new int[graph.size()];
        int found = 0;
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            int sensed = graph.sensorClass(sensor);
            if (!hasTest(sensed)) {
                sensors[sensed] = sensor;
                queue[found++] = sensed;
            }
        }
        for (int head = 0; head < found; head++) {
            int rest = queue[head];
            for (int action = 0; action < graph.actionCount(); action++) {
                int source = graph.source(rest, action);
                if (source != UNKNOWN && !hasTest(source)) {
                    sensors[source] = sensors[rest];
                    lengths[source] = lengths[rest] + 1;
                    firstActions[source] = action;
                    rests[source] = rest;
                    queue[found++] = source;
                }
            }
        }
    }

    /** Whether the class's value can ever reach a sensor. The other methods are for such classes only. */
    public boolean hasTest(int testClass) {
        return sensors[testClass] != UNKNOWN;
    }

    public int sensor(int testClass) {
        return sensors[testClass];
    }

    /** The number of actions in the test, which is 0 for a class that a sensor reads. */
    public int length(int testClass) {
        return lengths[testClass];
    }

    /** The names of the test's actions and then of its sensor, with spaces between them. */
    public String spell(int testClass, List<String> actionNames, List<String> sensorNames) {
        StringBuilder words = new StringBuilder();
        for (int action : actions(testClass)) {
            words.append(actionNames.get(action)).append(' ');
        }
        return words.append(sensorNames.get(sensor(testClass))).toString();
    }

    /** The test's actions, in the order in which to take them. */
    public int[] actions(int testClass) {
        int[] actions = new int[length(testClass)];
        for (int i = 0, at = testClass; i < actions.length; i++, at = rest(at)) {
            actions[i] = firstAction(at);
        }
        return actions;
    }

    /** The first action of a test that has any. */
    public int firstAction(int testClass) {
        return firstActions[testClass];
    }

    /** The class whose test is what remains after {@link #firstAction}. */
    public int rest(int testClass) {
        return rests[testClass];
    }
}
