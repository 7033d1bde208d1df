package org.wander.learn.mind;

import static org.wander.model.Model.UNKNOWN;

import java.util.BitSet;
import org.wander.learn.PossibleStates;
import org.wander.learn.Trace;
import org.wander.model.MealyMachine;

/**
 * The longest stretch before a trap that an earlier model accounts for.
 *
 * @param machine in the state just before the tick {@code end}
 * @param statesVisited how many states it takes for the stretch
 */
record Past(MealyMachine machine, int start, int end, int statesVisited) {
    /** It ends before a transition that it has not taken, since the way into the trap will replace that one. */
    static Past of(MealyMachine machine, Trace trace, int firstTickInside) {
        PossibleStates possible = new PossibleStates(machine, trace, 0);
        int start = 0;
        int limit = 0;
        for (int tick = 1; tick < firstTickInside; tick++) {
            possible.advance();
            if (tick - possible.explainedFrom() > limit - start) {
                start = possible.explainedFrom();
                limit = tick;
            }
        }
        BitSet visited = new BitSet();
        BitSet taken = new BitSet();
        int state = entry(machine, trace, start);
        int last = state;
        int end = start;
        for (int tick = start; tick <= limit && state != UNKNOWN; tick++) {
            int transition = state * machine.actionCount() + trace.action(tick);
            if (!taken.get(transition)) {
                last = state;
                end = tick;
            }
            visited.set(state);
            taken.set(transition);
            state = PossibleStates.predicts(machine, state, trace, tick)
                    ? machine.next(state, trace.action(tick))
                    : UNKNOWN;
        }
        return new Past(machine.withCurrent(last), start, end, visited.cardinality());
    }

    int length() {
        return end - start;
    }

    /** The ticks that need no state of their own, of which a start-up transient has none. */
    int ticksFolded() {
        return length() + 1 - statesVisited;
    }

    /** The state from which the machine predicts the ticks from that one furthest. */
    static int entry(MealyMachine machine, Trace trace, int firstTick) {
        int best = 0;
        int furthest = 0;
        for (int start = 0; start < machine.size() && furthest < trace.length(); start++) {
            int tick = firstTick;
            for (int state = start;
                    tick < trace.length() && state != UNKNOWN && PossibleStates.predicts(machine, state, trace, tick);
                    tick++) {
                state = machine.next(state, trace.action(tick));
            }
            best = tick > furthest ? start : best;
            furthest = Math.max(furthest, tick);
        }
        return best;
    }
}
