package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.states.Hypothesis.Candidate;

/** Chooses the actions that tell where an undecided arrival ends. */
@SuppressWarnings("NullAway")
final class Identifier {
    private static final double WORTH = 0.05;
    private static final int CONFIRM = 5;

    private final History history;
    private final Hypothesis hypothesis;
    private final Routes routes;
    private final UniformRandomProvider random;
    private final Int2DoubleOpenHashMap shares = new Int2DoubleOpenHashMap();

    Identifier(History history, Hypothesis hypothesis, Routes routes, UniformRandomProvider random) {
        this.history = history;
        this.hypothesis = hypothesis;
        this.routes = routes;
        this.random = random;
    }

    /** The next action, given that the robot arrived at the moment; or UNKNOWN if this visit can tell no more. */
    int nextAction(Arrival arrival, int moment) {
        int length = history.length() - moment;
        List<Candidate> candidates = hypothesis.candidates(arrival);
        int count = candidates.size();
        Place[] places = new Place[count];
        double total = hypothesis.newOdds(arrival);
        for (int i = 0; i < count; i++) {
            places[i] = follow(candidates.get(i).state(), arrival, moment);
            total += candidates.get(i).odds();
        }
        Place here = follow(arrival.runs().root(), null, moment);
        if (here == null || length >= history.horizon()) {
            return UNKNOWN;
        }
        int actionCount = history.actionCount();
        int offset = random.nextInt(actionCount);
        int best = UNKNOWN;
        double bestValue = length == 0 ? 0 : WORTH;
        for (int n = 0; n < actionCount; n++) {
            int action = (offset + n) % actionCount;
            if (here.lead(action) >= hypothesis.labelling.quorum) {
                continue;
            }
            shares.clear();
            for (int i = 0; i < count; i++) {
                int symbol = places[i] == null ? UNKNOWN : places[i].symbol(action);
                if (symbol != UNKNOWN) {
                    shares.addTo(symbol, candidates.get(i).odds() / total);
                }
            }
            history.work += 5 + count;
            double value = shares.size() <= 1 && length >= CONFIRM ? 0 : information();
            if (value > bestValue) {
                bestValue = value;
                best = action;
            }
        }
        int leader = 0;
        while (leader < count && places[leader] == null) {
            leader++;
        }
        int second = leader + 1;
        while (second < count && (places[second] == null || places[second] == places[leader])) {
            second++;
        }
        if (second < count) {
            IntArrayList separator = routes.separator(places[leader], places[second]);
            double share = candidates.get(second).odds() / total;
            if (separator.isEmpty() && length == 0) {
                hypothesis.merge(
                        candidates.get(leader).state(), candidates.get(second).state());
            } else if (!separator.isEmpty()
                    && (share * (1.44 + Habits.bits(share)) / separator.size() > bestValue
                            || (arrival.tests > 2 * hypothesis.labelling.quorum && length < 12))) {
                return separator.getInt(0);
            }
        }
        if (best == UNKNOWN && length == 0) {
            best = offset;
            for (int n = 0; n < actionCount; n++) {
                int action = (offset + n) % actionCount;
                best = here.lead(action) < here.lead(best) ? action : best;
            }
        }
        return best;
    }

    /** Where the ticks since the moment lead from a place, supposing that the arrival leads back to it. */
    private @Nullable Place follow(Place start, @Nullable Arrival arrival, int moment) {
        Place place = start;
        for (int tick = moment; tick < history.length() && place != null; tick++) {
            int action = history.action(tick);
            place = place instanceof State state && state.edges[action] == arrival ? start : place.after(action);
        }
        return place;
    }

    /** The mutual information between the candidates and the reading. Those that predict nothing follow the habits. */
    private double information() {
        double silent = 1;
        for (double share : shares.values()) {
            silent -= share;
        }
        silent = Math.max(silent, 1e-9);
        double information = 0;
        double unpredicted = 1;
        for (var entry : shares.int2DoubleEntrySet()) {
            double share = entry.getDoubleValue();
            double habit = hypothesis.habits.outputChance(entry.getIntKey());
            double chance = share + silent * habit;
            information += share * Habits.bits(chance) - silent * habit * Habits.bits(habit / chance);
            unpredicted -= habit;
        }
        return information + silent * unpredicted * Habits.bits(silent);
    }
}
