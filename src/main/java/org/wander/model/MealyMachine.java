package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A world as states, where each action leads to a state and gives a reading. */
public final class MealyMachine implements Model {
    public static final String KIND = "mealy";

    private final int actionCount;
    private final int sensorCount;
    private final int[] targets;
    private final int[] outputs;
    private final int current;
    private final IntList possible;

    /**
     * Takes over the arrays, which must not change afterwards. Transition {@code state * actionCount + action} leads
     * to {@code targets[transition]}, and a sensor then reads {@code outputs[transition * sensorCount + sensor]}.
     */
    public MealyMachine(int actionCount, int sensorCount, int[] targets, int[] outputs, int current) {
        this(actionCount, sensorCount, targets, outputs, current, IntList.of());
    }

    private MealyMachine(
            int actionCount, int sensorCount, int[] targets, int[] outputs, int current, IntList possible) {
        this.possible = possible;
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.targets = targets;
        this.outputs = outputs;
        this.current = current;
    }

    /** The machine of a robot that knows nothing yet: one state, with no transitions. */
    public static MealyMachine blank(int actionCount, int sensorCount) {
        int[] targets = new int[actionCount];
        int[] outputs = new int[actionCount * sensorCount];
        Arrays.fill(targets, UNKNOWN);
        Arrays.fill(outputs, UNKNOWN);
        return new MealyMachine(actionCount, sensorCount, targets, outputs, 0);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int actionCount() {
        return actionCount;
    }

    @Override
    public int sensorCount() {
        return sensorCount;
    }

    @Override
    public int size() {
        return targets.length / actionCount;
    }

    @Override
    public long unknownEdges() {
        return IntStream.of(targets).filter(target -> target == UNKNOWN).count();
    }

    public int current() {
        return current;
    }

    /** Where the action leads. An unknown state leads to an unknown state. */
    public int next(int state, int action) {
        return state == UNKNOWN ? UNKNOWN : targets[state * actionCount + action];
    }

    /** What the sensor reads after the action. An unknown state gives an unknown value. */
    public int output(int state, int action, int sensor) {
        return state == UNKNOWN ? UNKNOWN : outputs[(state * actionCount + action) * sensorCount + sensor];
    }

    /** What every sensor reads after the action. */
    public IntList reading(int state, int action) {
        return new IntArrayList(outputs, (state * actionCount + action) * sensorCount, sensorCount);
    }

    /** Whether every transition is known, whether or not it is within reach. */
    public boolean isComplete() {
        return IntStream.concat(IntStream.of(targets), IntStream.of(outputs)).noneMatch(entry -> entry == UNKNOWN);
    }

    /** The states that it could be in, if there are several. The current state is then only the best guess. */
    public IntList possibleStates() {
        return possible;
    }

    /** The same machine in one of these states, of which the first is the best guess. */
    public MealyMachine inOneOf(IntList states) {
        IntList several = states.size() > 1 ? new IntImmutableList(states) : IntList.of();
        return new MealyMachine(actionCount, sensorCount, targets, outputs, states.getInt(0), several);
    }

    /** The readings of all the state's transitions, one after another. */
    IntArrayList outputsOf(int state) {
        int rowLength = actionCount * sensorCount;
        return new IntArrayList(outputs, state * rowLength, rowLength);
    }

    /** Whether one was made from the other by a change of state alone. */
    @SuppressWarnings("ReferenceEquality") // The point is to spare the comparison of their contents.
    public boolean sharesTablesWith(MealyMachine other) {
        return targets == other.targets && outputs == other.outputs;
    }

    /** The same machine in another state. */
    public MealyMachine withCurrent(int state) {
        return new MealyMachine(actionCount, sensorCount, targets, outputs, state);
    }

    @Override
    public void writeState(DataOutput out) throws IOException {
        out.writeInt(current);
    }

    @Override
    public MealyMachine readState(DataInput in) throws IOException {
        return withCurrent(in.readInt());
    }

    @Override
    public Simulator simulator() {
        return new MachineSimulator();
    }

    /** {@inheritDoc} When the current state is unknown, every state counts as reachable. */
    @Override
    public MealyMachine minimal() {
        return current == UNKNOWN
                ? withoutDuplicates()
                : quotient(possible.isEmpty() ? new int[] {current} : possible.toIntArray());
    }

    /** The machine with one state for each set that nothing tells apart. It keeps those that are out of reach. */
    public MealyMachine withoutDuplicates() {
        return quotient(IntStream.range(0, size()).toArray());
    }

    private MealyMachine quotient(int[] roots) {
        int rowLength = actionCount * sensorCount;
        Interner<IntArrayList> rows = new Interner<>();
        int[] colours = new int[size()];
        Arrays.setAll(colours, state -> rows.id(outputsOf(state)));
        Quotient quotient = Quotient.of(colours, actionCount, this::next, roots);
        int[] newTargets = new int[quotient.size() * actionCount];
        Arrays.setAll(newTargets, t -> quotient.blockOf(next(quotient.memberOf(t / actionCount), t % actionCount)));
        int[] newOutputs = new int[quotient.size() * rowLength];
        Arrays.setAll(newOutputs, i -> outputs[quotient.memberOf(i / rowLength) * rowLength + i % rowLength]);
        MealyMachine smaller =
                new MealyMachine(actionCount, sensorCount, newTargets, newOutputs, quotient.blockOf(current));
        return possible.isEmpty()
                ? smaller
                : smaller.inOneOf(IntArrayList.toList(
                        possible.intStream().map(quotient::blockOf).distinct()));
    }

    private final class MachineSimulator implements Simulator {
        private int state = current;

        @Override
        public void step(int action, int[] reading) {
            // Most machines have one sensor, and setting up a loop would take longer than the step.
            if (sensorCount == 1) {
                reading[0] = output(state, action, 0);
            } else {
                for (int sensor = 0; sensor < sensorCount; sensor++) {
                    reading[sensor] = output(state, action, sensor);
                }
            }
            state = next(state, action);
        }

        @Override
        public MealyMachine model() {
            return withCurrent(state);
        }
    }

    @Override
    public IntStream valuesUsed() {
        return IntStream.of(outputs);
    }
}
