package org.wander.model;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A world as classes of equivalent tests, each holding a value that actions copy from class to class (Schapire's
 * thesis, sections 2.4 to 2.6).
 */
public final class UpdateGraph implements Model {
    public static final String KIND = "update-graph";

    private final int[][] sources;
    private final int[] sensorClasses;
    private final int[] values;

    /**
     * Takes over the arrays, which must not change afterwards.
     *
     * @param sources action {@code a} gives class {@code c} the value that class {@code sources[a][c]} had
     * @param sensorClasses the class that each sensor reads; never unknown
     * @param values the current value of each class
     */
    public UpdateGraph(int[][] sources, int[] sensorClasses, int[] values) {
        this.sources = sources;
        this.sensorClasses = sensorClasses;
        this.values = values;
    }

    /** The graph of a robot that knows nothing yet: one class per sensor, with no edges or values. */
    public static UpdateGraph blank(int actionCount, int sensorCount) {
        int[] unknown = new int[sensorCount];
        Arrays.fill(unknown, UNKNOWN);
        int[][] sources = new int[actionCount][];
        Arrays.fill(sources, unknown);
        int[] sensorClasses = new int[sensorCount];
        Arrays.setAll(sensorClasses, sensor -> sensor);
        return new UpdateGraph(sources, sensorClasses, unknown);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int actionCount() {
        return sources.length;
    }

    @Override
    public int sensorCount() {
        return sensorClasses.length;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public long unknownEdges() {
        return Arrays.stream(sources)
                .flatMapToInt(IntStream::of)
                .filter(source -> source == UNKNOWN)
                .count();
    }

    /** The class whose value {@code testClass} takes under the action. An unknown class has an unknown source. */
    public int source(int testClass, int action) {
        return testClass == UNKNOWN ? UNKNOWN : sources[action][testClass];
    }

    public int sensorClass(int sensor) {
        return sensorClasses[sensor];
    }

    /** The current value of a class. An unknown class has an unknown value. */
    public int value(int testClass) {
        return testClass == UNKNOWN ? UNKNOWN : values[testClass];
    }

    /** A copy of every class's current value. */
    public int[] values() {
        return values.clone();
    }

    /** A copy of every {@link #source}, by action and then class. */
    public int[][] sources() {
        return Arrays.stream(sources).map(int[]::clone).toArray(int[][]::new);
    }

    /** The same classes and values with other edges. Takes over the arrays. */
    public UpdateGraph withSources(int[][] newSources) {
        return new UpdateGraph(newSources, sensorClasses, values);
    }

    /** The same graph in another state. Takes over the array. */
    public UpdateGraph withValues(int[] newValues) {
        return new UpdateGraph(sources, sensorClasses, newValues);
    }

    @Override
    public void writeState(DataOutput out) throws IOException {
        Tables.write(out, values);
    }

    @Override
    public UpdateGraph readState(DataInput in) throws IOException {
        return withValues(Tables.read(in, size()));
    }

    @Override
    public Simulator simulator() {
        return new GraphSimulator();
    }

    @Override
    public UpdateGraph minimal() {
        int[] colours = new int[size()];
        // Two unknowns may differ, so a class with anything unknown is like no other.
        Arrays.setAll(colours, c -> hasValueAndSources(c) ? values[c] : -1 - c);
        Quotient quotient = Quotient.of(colours, actionCount(), this::source, sensorClasses);
        int[][] newSources = new int[actionCount()][quotient.size()];
        for (int a = 0; a < actionCount(); a++) {
            int action = a;
            Arrays.setAll(newSources[a], c -> quotient.blockOf(source(quotient.memberOf(c), action)));
        }
        int[] newValues = new int[quotient.size()];
        Arrays.setAll(newValues, c -> values[quotient.memberOf(c)]);
        return new UpdateGraph(
                newSources, Arrays.stream(sensorClasses).map(quotient::blockOf).toArray(), newValues);
    }

    private boolean hasValueAndSources(int testClass) {
        return values[testClass] != UNKNOWN && Arrays.stream(sources).allMatch(row -> row[testClass] != UNKNOWN);
    }

    private boolean sensesInOrder() {
        int sensor = 0;
        while (sensor < sensorClasses.length && sensorClasses[sensor] == sensor) {
            sensor++;
        }
        return sensor == sensorClasses.length;
    }

    private final class GraphSimulator implements Simulator {
        /** Whether each sensor reads the class of its own number, so that a reading is one copy. */
        private final boolean sensesInOrder = sensesInOrder();

        private int[] now = values.clone();
        private int[] spare = new int[values.length];

        @Override
        public void step(int action, int[] reading) {
            int[] before = now;
            int[] after = spare;
            int[] from = sources[action];
            for (int c = 0; c < after.length; c++) {
                after[c] = from[c] == UNKNOWN ? UNKNOWN : before[from[c]];
            }
            now = after;
            spare = before;
            if (sensesInOrder) {
                System.arraycopy(after, 0, reading, 0, sensorClasses.length);
            } else {
                for (int sensor = 0; sensor < sensorClasses.length; sensor++) {
                    reading[sensor] = after[sensorClasses[sensor]];
                }
            }
        }

        @Override
        public void fillIn(int[] reading) {
            for (int sensor = 0; sensor < sensorClasses.length; sensor++) {
                if (now[sensorClasses[sensor]] == UNKNOWN) {
                    now[sensorClasses[sensor]] = reading[sensor];
                }
            }
        }

        @Override
        public UpdateGraph model() {
            return withValues(now.clone());
        }
    }

    @Override
    public IntStream valuesUsed() {
        return IntStream.of(values);
    }
}
