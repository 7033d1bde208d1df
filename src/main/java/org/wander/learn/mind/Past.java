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
 * @param statesRevisited how many states the robot came back to, which it does to none in a start-up transient
 */
record Past(MealyMachine machine, int length, int end, int statesRevisited) {
    /** It ends before the tick that led into the trap, which the model did not foresee. */
    static Past of(MealyMachine machine, Trace trace, int firstTickInside) {
        PossibleStates possible = new PossibleStates(machine, trace, 0);
        BitSet visited = new BitSet();
        BitSet revisited = new BitSet();
        int length = 0;
        int end = 0;
        int state = UNKNOWN;
        for (int tick = 1; tick < firstTickInside; tick++) {
            possible.advance();
            if (possible.only() != UNKNOWN && tick - possible.explainedFrom() > length) {
                length = tick - possible.explainedFrom();
                end = tick;
                state = possible.only();
                (visited.get(state) ? revisited : visited).set(state);
            }
        }
        return new Past(machine.withCurrent(state), length, end, revisited.cardinality());
    }
}
