package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;
import org.wander.learn.signatures.Contenders.Contender;

/** Visits an open arrival: chooses, one at a time, the actions that tell most about where it ends. */
final class Identifier {
    /** The bits that a move must be expected to give. */
    private static final double WORTH_A_MOVE = 0.05;
    /** The most moves in a visit that only confirm what all the candidates expect. */
    private static final int MAX_CONFIRMATION = 5;
    /** After this many visits, the leaders are separated however uneven their odds. */
    private static final int PATIENCE = 2;

    private static final int MAX_FORCED_MOVES = 12;

    private final Stretch history;
    private final MachineHypothesis hypothesis;
    private final Labelling labelling;
    private final Focus focus;
    private final Routes routes;
    private final UniformRandomProvider random;

    private @Nullable Arrival subject;
    /** When the visit began. */
    private int moment;
    /** Whether hindsight has suggested a target, which a few moves may confirm in place of a signature. */
    private boolean confirming;

    Identifier(MachineHypothesis hypothesis, Routes routes, Focus focus, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.routes = routes;
        this.random = random;
        this.focus = focus;
        labelling = hypothesis.labelling;
        history = labelling.history;
    }

    /** The arrival being visited, if any. */
    @Nullable
    Arrival subject() {
        return subject;
    }

    /** Starts on an arrival that the robot has just made. Returns the actions that need no further thought. */
    IntArrayList beginVisit(Arrival arrival) {
        subject = arrival;
        moment = history.now();
        Candidates candidates = hypothesis.candidates;
        arrival.visits++;
        confirming = arrival.visits == 1
                && candidates.isInCrowd(arrival)
                && candidates.weigh(arrival).hasFavourite();
        return arrival.owed.isEmpty() && wantsSignature(arrival) ? opening() : new IntArrayList();
    }

    void endVisit() {
        subject = null;
    }

    private boolean wantsSignature(Arrival arrival) {
        return !confirming && hypothesis.candidates.lacksSignature(arrival);
    }

    /** As much of the signature as it must take to thin out so many states. */
    private IntArrayList opening() {
        IntArrayList word = hypothesis.landmarks.word();
        int length = (int) (labelling.bitsToNameState() / Bits.toChoose(Math.max(2, history.readingCount())));
        return new IntArrayList(word.subList(0, Math.min(length, word.size())));
    }

    /** The next action of the visit, or UNKNOWN if it can tell no more. */
    int nextAction() {
        Arrival arrival = subject;
        if (arrival == null
                || arrival.target != null
                || (labelling.edge(moment) != arrival && labelling.landmark(moment) != arrival)) {
            return UNKNOWN;
        }
        int length = history.now() - moment;
        if (isUnderWay(arrival.owed)) {
            int action = arrival.owed.getInt(length);
            if (length == arrival.owed.size() - 1) {
                arrival.owed = new IntArrayList();
            }
            return action;
        }
        IntArrayList word = hypothesis.landmarks.word();
        if (isUnderWay(word) && wantsSignature(arrival)) {
            return word.getInt(length);
        }
        Place here = Contenders.follow(arrival.runs(), arrival, history.actions(moment, history.now()));
        return here == null || length >= history.horizon() ? UNKNOWN : mostTelling(arrival, here, length);
    }

    private boolean isUnderWay(IntArrayList word) {
        int length = history.now() - moment;
        return length < word.size() && history.actions(moment, history.now()).equals(word.subList(0, length));
    }

    private int mostTelling(Arrival arrival, Place here, int length) {
        Contenders theories = new Contenders(
                labelling, arrival, hypothesis.candidates.weigh(arrival), history.actions(moment, history.now()));
        int offset = random.nextInt(history.actionCount());
        int best = UNKNOWN;
        int leastTried = UNKNOWN;
        double bestBits = length == 0 ? 0 : WORTH_A_MOVE;
        for (int i = 0; i < history.actionCount(); i++) {
            int action = (offset + i) % history.actionCount();
            if (!focus.includes(action) || history.costs().isDear(action)) {
                continue;
            }
            leastTried = leastTried == UNKNOWN || here.lead(action) < here.lead(leastTried) ? action : leastTried;
            double bits = here.lead(action) > 0 ? 0 : theories.information(action, length < MAX_CONFIRMATION);
            if (bits > bestBits) {
                bestBits = bits;
                best = action;
            }
        }
        boolean forced = arrival.visits > PATIENCE && length < MAX_FORCED_MOVES;
        int separating = separateLeaders(theories, forced ? 0 : bestBits, length == 0);
        if (separating != UNKNOWN) {
            return separating;
        }
        return best == UNKNOWN && length == 0 ? leastTried : best;
    }

    /**
     * The first of the actions that tell the two leading theories apart, if they yield more bits a move than those given.
     * Leaders that nothing tells apart from the start are one state.
     */
    private int separateLeaders(Contenders theories, double bitsToBeat, boolean atStart) {
        Contender runnerUp = theories.runnerUp();
        if (runnerUp == null) {
            return UNKNOWN;
        }
        IntArrayList separator = routes.separator(theories.leader().place(), runnerUp.place());
        if (separator.isEmpty()) {
            if (atStart) {
                hypothesis.merge(theories.leader().state(), runnerUp.state());
            }
            return UNKNOWN;
        }
        return Bits.toLearnWhether(runnerUp.share()) > bitsToBeat * separator.size() ? separator.getInt(0) : UNKNOWN;
    }
}
