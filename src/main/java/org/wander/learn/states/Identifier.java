package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.states.Candidates.Candidate;
import org.wander.learn.states.Candidates.Field;

/** Visits an open arrival: chooses, one at a time, the actions that tell most about where it ends. */
final class Identifier {
    /** The bits that a move must be expected to give. */
    private static final double WORTH_A_MOVE = 0.05;
    /** The most moves in a visit that only confirm what all the candidates expect. */
    private static final int MAX_CONFIRMATION = 5;
    /** After this many visits, the leaders are separated however uneven their odds. */
    private static final int PATIENCE = 2;

    private static final int MAX_FORCED_MOVES = 12;
    private static final double MIN_SHARE = 1e-9;

    /** A candidate, with its share of the odds and the place that this visit's moves would have led to from it. */
    private record Theory(State state, double share, Place place) {}

    private final History history;
    private final Hypothesis hypothesis;
    private final Labelling labelling;
    private final Focus focus;
    private final Routes routes;
    private final UniformRandomProvider random;
    private final Int2DoubleMap shareOfSymbol = new Int2DoubleOpenHashMap();

    private @Nullable Arrival subject;
    /** When the visit began. */
    private int moment;
    /** Whether hindsight has suggested a target, which a few moves may confirm in place of a signature. */
    private boolean confirming;

    Identifier(Hypothesis hypothesis, Routes routes, Focus focus, UniformRandomProvider random) {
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
        Place here = follow(arrival.runs(), null);
        return here == null || length >= history.horizon()
                ? UNKNOWN
                : mostTelling(arrival, theories(arrival), here, length);
    }

    private boolean isUnderWay(IntArrayList word) {
        int length = history.now() - moment;
        return length < word.size() && history.actions(moment, history.now()).equals(word.subList(0, length));
    }

    private int mostTelling(Arrival arrival, List<Theory> theories, Place here, int length) {
        int offset = random.nextInt(history.actionCount());
        int best = UNKNOWN;
        int leastTried = UNKNOWN;
        double bestBits = length == 0 ? 0 : WORTH_A_MOVE;
        for (int i = 0; i < history.actionCount(); i++) {
            int action = (offset + i) % history.actionCount();
            if (!focus.includes(action)) {
                continue;
            }
            leastTried = leastTried == UNKNOWN || here.lead(action) < here.lead(leastTried) ? action : leastTried;
            double bits = here.lead(action) >= labelling.quorum
                    ? 0
                    : information(theories, action, length < MAX_CONFIRMATION);
            if (bits > bestBits) {
                bestBits = bits;
                best = action;
            }
        }
        Theory runnerUp = theories.stream()
                .filter(theory -> theory.place() != theories.get(0).place())
                .findFirst()
                .orElse(null);
        if (runnerUp != null) {
            IntArrayList separator = routes.separator(theories.get(0).place(), runnerUp.place());
            boolean forced = arrival.visits > PATIENCE * labelling.quorum && length < MAX_FORCED_MOVES;
            if (!separator.isEmpty() && (forced || entropy(runnerUp.share()) > bestBits * separator.size())) {
                return separator.getInt(0);
            }
            if (separator.isEmpty() && length == 0) {
                hypothesis.merge(theories.get(0).state(), runnerUp.state());
            }
        }
        return best == UNKNOWN && length == 0 ? leastTried : best;
    }

    /** The candidates that know something of where the robot would now be, likeliest first. */
    private List<Theory> theories(Arrival arrival) {
        Field field = hypothesis.candidates.weigh(arrival);
        double total = field.oddsOfNone() + Candidates.totalOdds(field.ranked());
        List<Theory> theories = new ArrayList<>();
        for (Candidate candidate : field.ranked()) {
            Place place = follow(candidate.state(), arrival);
            if (place != null) {
                theories.add(new Theory(candidate.state(), candidate.odds() / total, place));
            }
        }
        return theories;
    }

    /** Where the ticks of this visit lead from a place, supposing that the arrival leads back to it. */
    private @Nullable Place follow(Place start, @Nullable Arrival arrival) {
        Place place = start;
        for (int tick = moment; tick < history.now() && place != null; tick++) {
            int action = history.action(tick);
            place = place instanceof State state && state.edges[action] == arrival ? start : place.after(action);
        }
        return place;
    }

    /** The mutual information between the theories and the reading. Where none predicts it, the habits do. */
    private double information(List<Theory> theories, int action, boolean mayOnlyConfirm) {
        history.charge(10 + 2L * theories.size());
        shareOfSymbol.clear();
        double silent = 1;
        for (Theory theory : theories) {
            int symbol = theory.place().symbol(action);
            if (symbol != UNKNOWN) {
                shareOfSymbol.put(symbol, shareOfSymbol.get(symbol) + theory.share());
                silent -= theory.share();
            }
        }
        if (shareOfSymbol.size() < (mayOnlyConfirm ? 1 : 2)) {
            return 0;
        }
        silent = Math.max(silent, MIN_SHARE);
        double bits = 0;
        double unpredicted = 1;
        for (Int2DoubleMap.Entry entry : shareOfSymbol.int2DoubleEntrySet()) {
            double habit = labelling.habits.outputChance(entry.getIntKey());
            double chance = entry.getDoubleValue() + silent * habit;
            bits += entry.getDoubleValue() * Bits.of(chance) - silent * habit * Bits.of(habit / chance);
            unpredicted -= habit;
        }
        return bits + silent * unpredicted * Bits.of(silent);
    }

    /** The bits in learning whether something with a small chance is so. */
    private static double entropy(double chance) {
        return chance * Bits.of(chance / Math.E);
    }
}
