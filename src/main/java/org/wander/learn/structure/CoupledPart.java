package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.wander.learn.PossibleStates;
import org.wander.learn.Trace;
import org.wander.model.Guard;
import org.wander.model.MealyMachine;

/**
 * One of several parts that may hold each other up. It is learned several times, with the others at rest in different states.
 * Its model is the one that explains most of the trace, if a reading is excused as a <em>refusal</em> where another of
 * those models has it on a loop.
 */
final class CoupledPart {
    private final Trace trace;
    private final Share share;
    private final List<MealyMachine> models = new ArrayList<>();
    private Track best;

    CoupledPart(Trace trace, Share share) {
        this.trace = trace;
        this.share = share;
        best = new Track(
                MealyMachine.blank(share.actions().size(), share.sensors().size()));
    }

    /** Follows the trace through a machine, leaving out the refusals. */
    final class Track {
        private final MealyMachine machine;
        private final Set<Refusal> refusals = new HashSet<>();
        private final Trace view =
                new Trace(share.actions().size(), share.sensors().size());
        private PossibleStates possible;
        private int misses;

        Track(MealyMachine machine) {
            this.machine = machine;
            possible = new PossibleStates(machine, view, 0);
            for (MealyMachine other : models) {
                for (int t = 0; t < other.size() * other.actionCount(); t++) {
                    int state = t / other.actionCount();
                    int action = t % other.actionCount();
                    IntList reading = other.reading(state, action);
                    if (!other.sharesTablesWith(machine)
                            && other.next(state, action) == state
                            && Guard.showsNoMove(machine, action, reading)) {
                        refusals.add(new Refusal(action, reading));
                    }
                }
            }
        }

        /** Says whether the machine or a refusal accounts for the tick. */
        boolean hear(int tick) {
            int before = possible.explainedFrom();
            int action = share.actions().indexOf(trace.action(tick));
            if (action >= 0 && !refusals.contains(new Refusal(action, IntList.of(share.seenAt(trace, tick))))) {
                view.add(action, share.seenAt(trace, tick));
                possible.advance();
            }
            misses += possible.explainedFrom() == before ? 0 : 1;
            return possible.explainedFrom() == before;
        }

        void loseTrack() {
            possible = new PossibleStates(machine, view, view.length());
        }

        boolean mayRefuse(int action) {
            return refusals.stream().anyMatch(refusal -> refusal.action() == action);
        }

        int state() {
            return possible.only();
        }

        MealyMachine machine() {
            return machine.withCurrent(possible.first());
        }
    }

    private record Refusal(int action, IntList reading) {}

    Share share() {
        return share;
    }

    int timesLearned() {
        return models.size();
    }

    boolean isExplained() {
        return !models.isEmpty() && best.misses == 0;
    }

    Track track() {
        return best;
    }

    /** Another track of its model, which has heard nothing yet. */
    Track newTrack() {
        return new Track(best.machine);
    }

    void add(MealyMachine machine) {
        models.add(machine);
        best = models.stream()
                .map(this::followed)
                .min(Comparator.comparingInt((Track track) -> track.misses)
                        .thenComparingInt(track -> -track.machine.size()))
                .orElseThrow();
    }

    private Track followed(MealyMachine machine) {
        Track track = new Track(machine);
        for (int tick = 0; tick < trace.length(); tick++) {
            if (trace.breaksBefore(tick)) {
                track.loseTrack();
            }
            track.hear(tick);
        }
        return track;
    }
}
