package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.states.Judge.Candidate;

/** Chooses, one at a time, the actions that tell most about where an open arrival ends. */
final class Identifier {
    /** The bits that a move must be expected to give. */
    private static final double WORTH_A_MOVE = 0.05;
    /** The most moves in a visit that only confirm what all the candidates expect. */
    private static final int MAX_CONFIRMATION = 5;
    /** Past this many look-alikes, only a signature will do. */
    private static final int CROWD = 100;
    /** After this many visits, the leaders are separated however uneven their odds. */
    private static final int PATIENCE = 2;

    private static final int MAX_FORCED_MOVES = 12;
    private static final double MIN_SHARE = 1e-9;

    /** A candidate, with its share of the odds and the place that this visit's moves would have led to from it. */
    private record Theory(State state, double share, Place place) {}

    private final History history;
    private final Hypothesis hypothesis;
    private final int quorum;
    private final Routes routes;
    private final UniformRandomProvider random;
    private final Int2DoubleMap shareOfSymbol = new Int2DoubleOpenHashMap();

    Identifier(Hypothesis hypothesis, Routes routes, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.routes = routes;
        this.random = random;
        history = hypothesis.labelling.history;
        quorum = hypothesis.labelling.quorum;
    }

    /** The start of the signature, if the arrival needs one: as much as it must take to thin out so many states. */
    IntArrayList opening(Arrival arrival) {
        IntArrayList word = hypothesis.landmarks.word();
        double bitsPerMove = Habits.bits(1.0 / Math.max(2, history.readingCount()));
        int length = (int) (Habits.bits(1.0 / (hypothesis.labelling.size() + 1)) / bitsPerMove);
        return arrival.owed.isEmpty() && hypothesis.judge.lacksSignature(arrival)
                ? new IntArrayList(word.subList(0, Math.min(length, word.size())))
                : new IntArrayList();
    }

    /** The next action, given that the robot arrived at the moment; or UNKNOWN if this visit can tell no more. */
    int nextAction(Arrival arrival, int moment) {
        int length = history.now() - moment;
        IntArrayList word = hypothesis.landmarks.word();
        if (isUnderWay(arrival.owed, moment)) {
            int action = arrival.owed.getInt(length);
            if (length == arrival.owed.size() - 1) {
                arrival.owed = new IntArrayList();
            }
            return action;
        }
        if (hypothesis.judge.lacksSignature(arrival)) {
            if (isUnderWay(word, moment)) {
                return word.getInt(length);
            }
            if (hypothesis.catalogue.crowd(arrival.runs()) > CROWD) {
                return UNKNOWN;
            }
        }
        Place here = follow(arrival.runs(), null, moment);
        return here == null || length >= history.horizon()
                ? UNKNOWN
                : mostTelling(arrival, theories(arrival, moment), here, length);
    }

    private boolean isUnderWay(IntArrayList word, int moment) {
        int length = history.now() - moment;
        return length < word.size() && history.actions(moment, history.now()).equals(word.subList(0, length));
    }

    private int mostTelling(Arrival arrival, List<Theory> theories, Place here, int length) {
        int offset = random.nextInt(history.actionCount());
        int best = UNKNOWN;
        int leastTried = offset;
        double bestBits = length == 0 ? 0 : WORTH_A_MOVE;
        for (int i = 0; i < history.actionCount(); i++) {
            int action = (offset + i) % history.actionCount();
            leastTried = here.lead(action) < here.lead(leastTried) ? action : leastTried;
            double bits = here.lead(action) >= quorum ? 0 : information(theories, action, length < MAX_CONFIRMATION);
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
            boolean forced = arrival.tests > PATIENCE * quorum && length < MAX_FORCED_MOVES;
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
    private List<Theory> theories(Arrival arrival, int moment) {
        List<Candidate> candidates = hypothesis.judge.candidates(arrival);
        double total = hypothesis.judge.oddsOfNewState(arrival);
        for (Candidate candidate : candidates) {
            total += candidate.odds();
        }
        List<Theory> theories = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Place place = follow(candidate.state(), arrival, moment);
            if (place != null) {
                theories.add(new Theory(candidate.state(), candidate.odds() / total, place));
            }
        }
        return theories;
    }

    /** Where the ticks since the moment lead from a place, supposing that the arrival leads back to it. */
    private @Nullable Place follow(Place start, @Nullable Arrival arrival, int moment) {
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
            double habit = hypothesis.labelling.habits.outputChance(entry.getIntKey());
            double chance = entry.getDoubleValue() + silent * habit;
            bits += entry.getDoubleValue() * Habits.bits(chance) - silent * habit * Habits.bits(habit / chance);
            unpredicted -= habit;
        }
        return bits + silent * unpredicted * Habits.bits(silent);
    }

    /** The bits in learning whether something with a small chance is so. */
    private static double entropy(double chance) {
        return chance * Habits.bits(chance / Math.E);
    }
}
