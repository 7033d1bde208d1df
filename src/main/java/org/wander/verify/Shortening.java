package org.wander.verify;

import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.learn.Whereabouts;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Reachability;
import org.wander.model.Resemblance;
import org.wander.model.Simulator;
import org.wander.verify.Verification.Failure;

/** Finds a short way to show the miss that the trace ends with. */
final class Shortening {
    private static final int MOST_ACTIONS_REPLAYED = 2048;

    private final Subject subject;
    private final Trace trace;
    private final Model model;
    private final int firstTick;
    private final int miss;

    /** Some state of the model accounts for the ticks from {@code firstTick} to the last but one. */
    Shortening(Subject subject, Model model, int firstTick) {
        this.subject = subject;
        this.model = model;
        this.firstTick = firstTick;
        trace = subject.trace;
        miss = trace.length() - 1;
    }

    /** The shortest stretch at the end of the trace that no state accounts for. It takes no moves. */
    Failure stretch() {
        int refuted = Whereabouts.explainedFrom(firstTick + 1, miss + 1, model, trace) - 1;
        return subject.failureSince(refuted, modelBefore(miss).lastReading(trace.action(miss)), false);
    }

    /** Tries a reset, the shortest way to an earlier state, and ever more of the last actions, until that fails too. */
    Optional<Failure> replay() {
        if (!(model instanceof MealyMachine machine)) {
            return Optional.empty();
        }
        return IntStream.range(0, machine.actionCount())
                .filter(action -> Resemblance.resets(machine, action))
                .boxed()
                .findFirst()
                .flatMap(reset -> replayAfter(reset, machine.withCurrent(machine.next(0, reset))));
    }

    private Optional<Failure> replayAfter(int reset, MealyMachine start) {
        Reachability ways = new Reachability(start);
        int from = miss + 1;
        for (int kept = 1; from > firstTick && kept <= MOST_ACTIONS_REPLAYED; kept *= 2) {
            from = Math.max(firstTick, miss + 1 - kept);
            int state = ((MealyMachine) modelBefore(from)).current();
            IntStream way = IntStream.range(0, ways.count())
                    .filter(rank -> ways.state(rank) == state)
                    .flatMap(rank -> IntStream.of(ways.pathTo(rank)));
            int[] actions = IntStream.concat(
                            way, IntStream.rangeClosed(from, miss).map(trace::action))
                    .toArray();
            Optional<Failure> failure = perform(reset, start, actions);
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    private Optional<Failure> perform(int reset, MealyMachine start, int[] actions) {
        int resetTick = subject.take(reset);
        Simulator simulator = start.simulator();
        int[] expected = new int[start.sensorCount()];
        for (int action : actions) {
            simulator.step(action, expected);
            if (trace.contradicts(subject.take(action), expected)) {
                return Optional.of(subject.failureSince(resetTick, expected, true));
            }
        }
        return Optional.empty();
    }

    private Model modelBefore(int tick) {
        Whereabouts whereabouts = Whereabouts.since(firstTick, model, trace);
        IntStream.range(firstTick, tick).forEach(whereabouts::hear);
        return whereabouts.model();
    }
}
