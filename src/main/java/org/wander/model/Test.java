package org.wander.model;

import java.util.Arrays;

/** Some actions and then one sensor (section 2.2 of Schapire's thesis). Its value is what the sensor would read. */
public final class Test {
    private final int[] actions;
    private final int sensor;

    /** Takes over the array, which must not change afterwards. */
    public Test(int[] actions, int sensor) {
        this.actions = actions;
        this.sensor = sensor;
    }

    /** The test that only reads a sensor: a predicate, in the thesis. */
    public static Test of(int sensor) {
        return new Test(new int[0], sensor);
    }

    /** The test that takes one more action first: bt, if this is t. */
    public Test after(int action) {
        int[] longer = new int[actions.length + 1];
        longer[0] = action;
        System.arraycopy(actions, 0, longer, 1, actions.length);
        return new Test(longer, sensor);
    }

    public int[] actions() {
        return actions.clone();
    }

    /** The number of actions. */
    public int length() {
        return actions.length;
    }

    public int sensor() {
        return sensor;
    }

    /** Whether running the other test also runs this one, which makes the two compatible (section 3.3). */
    public boolean isPrefixOf(Test other) {
        return length() <= other.length() && Arrays.equals(actions, 0, length(), other.actions, 0, length());
    }

    /** The class that holds this test's value, found by tracing edges back from the sensor (section 2.4). */
    public int classIn(UpdateGraph graph) {
        int testClass = graph.sensorClass(sensor);
        for (int i = actions.length - 1; i >= 0; i--) {
            testClass = graph.source(testClass, actions[i]);
        }
        return testClass;
    }
}
