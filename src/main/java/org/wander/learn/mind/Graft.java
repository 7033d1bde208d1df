package org.wander.learn.mind;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import org.wander.learn.Trace;
import org.wander.model.MealyMachine;

/** Makes one machine of what came before a trap, a state for each tick that led from there, and the trap itself. */
final class Graft {
    /** Of ticks that no model accounts for, only the last are kept. */
    private static final int LONGEST_CHAIN = 1000;

    private final Trace trace;
    private final int firstTickInside;
    private final MealyMachine inside;
    private final IntArrayList targets = new IntArrayList();
    private final IntArrayList outputs = new IntArrayList();

    Graft(Trace trace, int firstTickInside, MealyMachine inside) {
        this.trace = trace;
        this.firstTickInside = firstTickInside;
        this.inside = inside;
    }

    MealyMachine onto(Optional<Past> past) {
        int tick = Math.max(past.map(Past::end).orElse(0), firstTickInside - LONGEST_CHAIN);
        past.ifPresent(this::appendWithWayIn);
        int state = past.isPresent() && past.get().end() == tick
                ? past.get().machine().current()
                : addBlankState();
        int offset = append(inside);
        chain(state, tick, firstTickInside, offset + Past.entry(inside, trace, firstTickInside));
        return new MealyMachine(
                        trace.actionCount(),
                        trace.sensorCount(),
                        targets.toIntArray(),
                        outputs.toIntArray(),
                        offset + inside.current())
                .withoutDuplicates();
    }

    /** The earlier model need not account for the first ticks either. */
    private void appendWithWayIn(Past past) {
        append(past.machine());
        int start = past.start();
        if (start > 0) {
            chain(addBlankState(), Math.max(0, start - LONGEST_CHAIN), start, Past.entry(past.machine(), trace, start));
        }
    }

    /** Leads from one state to another by the ticks between two, with a new state for each. */
    private void chain(int from, int firstTick, int end, int to) {
        int state = from;
        for (int tick = firstTick; tick < end; tick++) {
            int next = tick == end - 1 ? to : addBlankState();
            setEdge(state, tick, next);
            state = next;
        }
    }

    private int size() {
        return targets.size() / trace.actionCount();
    }

    /** Returns the number that the machine's first state gets. */
    private int append(MealyMachine machine) {
        int offset = size();
        for (int state = 0; state < machine.size(); state++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                int next = machine.next(state, action);
                targets.add(next == UNKNOWN ? UNKNOWN : offset + next);
                outputs.addAll(machine.reading(state, action));
            }
        }
        return offset;
    }

    private int addBlankState() {
        return append(MealyMachine.blank(trace.actionCount(), trace.sensorCount()));
    }

    private void setEdge(int state, int tick, int target) {
        int edge = state * trace.actionCount() + trace.action(tick);
        targets.set(edge, target);
        outputs.setElements(edge * trace.sensorCount(), trace.reading(tick));
    }
}
