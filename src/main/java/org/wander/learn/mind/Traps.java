package org.wander.learn.mind;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Hindcast;
import org.wander.learn.Trace;
import org.wander.learn.Trap;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * Judges whether a model that has passed its tests is of the whole world, or of a trap. The model covers only what is
 * within reach, so the ticks that it cannot account for show what was left behind.
 */
final class Traps {
    /** @param trap present too if what was left behind is a mere start-up transient */
    record Verdict(boolean isTrapped, Optional<Trap> trap, Model model) {}

    private final Trace trace;
    private final Model model;
    private final int firstTickInside;

    /** Nothing is made of what the model fails to account for in so many ticks at the start. */
    Traps(Trace trace, Model model, int ticksExcused) {
        this.trace = trace;
        this.model = model;
        int explainedFrom = ticksExcused < trace.length() ? Hindcast.explainedFrom(model, trace) : 0;
        firstTickInside = explainedFrom > ticksExcused ? explainedFrom : 0;
    }

    /** Whether the model fails to account for some of the ticks. */
    boolean leavesSomethingOut() {
        return firstTickInside > 0;
    }

    /** @param earlier models from before, of which one may describe what was left behind */
    Verdict judge(List<MealyMachine> earlier) {
        if (firstTickInside == 0) {
            return isDead()
                    ? new Verdict(true, Optional.of(new Trap(trace.length(), UNKNOWN)), model)
                    : new Verdict(false, Optional.empty(), model);
        }
        Optional<Trap> trap =
                Optional.of(new Trap(trace.length() - firstTickInside, trace.action(firstTickInside - 1)));
        LongSet kept = answers(firstTickInside, trace.length());
        LongSet lost = answers(0, firstTickInside);
        lost.removeAll(kept);
        if (!(model instanceof MealyMachine inside)) {
            return new Verdict(lost.size() > kept.size(), trap, model);
        }
        Optional<Past> past = earlier.stream()
                .map(machine -> Past.of(machine, trace, firstTickInside))
                .max(Comparator.comparingInt(Past::ticksFolded)
                        .thenComparingInt(one -> one.machine().size()))
                .filter(best -> best.ticksFolded() > 0);
        boolean isTrapped = inside.size() == 1 || lost.size() > kept.size() || cameAndWent(lost);
        return new Verdict(isTrapped, trap, isTrapped ? new Graft(trace, firstTickInside, inside).onto(past) : model);
    }

    private boolean isDead() {
        return model instanceof MealyMachine machine
                && machine.size() == 1
                && IntStream.range(0, machine.actionCount())
                        .allMatch(action -> machine.reading(0, action).equals(machine.reading(0, 0)));
    }

    /** Each action, sensor and value that came together between two ticks. */
    private LongSet answers(int from, int to) {
        LongSet answers = new LongOpenHashSet();
        for (int tick = from; tick < to; tick++) {
            for (int sensor = 0; sensor < trace.sensorCount(); sensor++) {
                long place = (long) trace.action(tick) * trace.sensorCount() + sensor;
                answers.add(place << Integer.SIZE | trace.value(tick, sensor));
            }
        }
        return answers;
    }

    /** Whether a lost answer came back after its action had given another. What only starting up gives does not. */
    private boolean cameAndWent(LongSet lost) {
        LongSet seen = new LongOpenHashSet();
        Long2LongMap latest = new Long2LongOpenHashMap();
        for (int tick = 0; tick < firstTickInside; tick++) {
            for (long answer : answers(tick, tick + 1)) {
                boolean isChange = latest.put(answer >> Integer.SIZE, answer) != answer;
                if (!seen.add(answer) && isChange && lost.contains(answer)) {
                    return true;
                }
            }
        }
        return false;
    }
}
