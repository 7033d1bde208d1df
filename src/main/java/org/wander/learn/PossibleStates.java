package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.wander.model.MealyMachine;

/** Follows a trace through a machine from every state at once, keeping the states that predict what was read. */
public final class PossibleStates {
    private final MealyMachine machine;
    private final Trace trace;
    private final int[] states;
    /** The step at which each state was last reached, so that it is listed once. */
    private final int[] reachedAt;

    private int count;
    private int steps;
    private int tick;
    private int explainedFrom;

    /** Begins just before the tick, in any state. */
    public PossibleStates(MealyMachine machine, Trace trace, int firstTick) {
        this.machine = machine;
        this.trace = trace;
        states = new int[machine.size()];
        reachedAt = new int[machine.size()];
        tick = firstTick;
        explainedFrom = firstTick;
        admitAll();
    }

    /** The states after the whole trace from that tick on. */
    public static PossibleStates after(MealyMachine machine, Trace trace, int firstTick) {
        PossibleStates possible = new PossibleStates(machine, trace, firstTick);
        while (possible.tick < trace.length()) {
            possible.advance();
        }
        return possible;
    }

    /** The states that predict the longest stretch at the end of the trace, of up to so many ticks. */
    public static IntArrayList atEnd(MealyMachine machine, Trace trace, int ticks) {
        int explained = Whereabouts.explainedFrom(Math.max(0, trace.length() - ticks), trace.length(), machine, trace);
        return after(machine, trace, explained).all();
    }

    /** Takes in the next tick. If no state predicts it, the search begins again from every state. */
    public void advance() {
        if (!narrow()) {
            explainedFrom = tick;
            admitAll();
            if (!narrow()) {
                explainedFrom++;
                admitAll();
            }
        }
        if (trace.breaksBefore(++tick)) {
            admitAll();
        }
    }

    /** The tick since which some state has predicted every reading. */
    public int explainedFrom() {
        return explainedFrom;
    }

    /** The one state that is left, or UNKNOWN. */
    public int only() {
        return count == 1 ? states[0] : UNKNOWN;
    }

    public int first() {
        return states[0];
    }

    public IntArrayList all() {
        return new IntArrayList(states, 0, count);
    }

    private boolean narrow() {
        int action = trace.action(tick);
        int kept = 0;
        steps++;
        for (int i = 0; i < count; i++) {
            int next = predicts(machine, states[i], trace, tick) ? machine.next(states[i], action) : UNKNOWN;
            if (next != UNKNOWN && reachedAt[next] != steps) {
                reachedAt[next] = steps;
                states[kept++] = next;
            }
        }
        count = kept;
        return kept > 0;
    }

    /** Whether the tick's action, from the state, gives the tick's reading. */
    public static boolean predicts(MealyMachine machine, int state, Trace trace, int tick) {
        int action = trace.action(tick);
        int sensor = 0;
        while (sensor < trace.sensorCount() && machine.output(state, action, sensor) == trace.value(tick, sensor)) {
            sensor++;
        }
        return sensor == trace.sensorCount();
    }

    private void admitAll() {
        Arrays.setAll(states, state -> state);
        count = states.length;
    }
}
